- name: two charms resolve even an opposing die, which stays
  p1: {play: [Figrin D'an]}
  p2: {play: [Foe = character die 1RD 2MD 1Sh 1R 1F - (charm 1)], pool: [Foe 1R]}
  steps:
    - p1: [activate Figrin D'an, yes, pick Foe]
    - p2: pass
    - p1: use Figrin D'an
  expect:
    Foe: charm 0
    p1: {resources: 1}
    p2: {pool: [Foe 1R]}

- name: one charm is too few
  p1: {play: [Figrin D'an (charm 1)], pool: [Figrin D'an 1R]}
  steps:
    - p1: use Figrin D'an
  expect:
    Figrin D'an: charm 1
    p1: {resources: 0}

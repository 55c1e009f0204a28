- name: a support on each side gains one
  p1: {play: [A = character, Mine = support], hand: [Deadlock = 12132]}
  p2: {play: [Foe = character, Hut = support]}
  steps:
    - p1: play Deadlock
  expect: {Mine: resources 1, Hut: resources 1}
- name: with no support of your own, theirs still gains one
  p1: {hand: [It = 12132]}
  p2: {play: [A = character, S = support]}
  steps:
    - p1: [play It]
  expect: {S: resources 1, p1: {resources: 0}}

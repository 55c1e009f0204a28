- name: a blue ability heals
  p1: {play: [The Daughter (damage 2)], hand: [Knack = blue upgrade ability cost 0]}
  steps:
    - p1: [play Knack, yes, pick The Daughter]
  expect:
    The Daughter: damage 1

- name: a charm discards from that player's deck and may heal
  p1: {play: [The Daughter]}
  p2: {play: [Foe = character (damage 2)]}
  steps:
    - p1: [activate The Daughter, yes, pick Foe]
    - p2: pass
    - p1: [use The Daughter, yes]
  expect:
    Foe: damage 1 charm 0
    p2: {deck: 9}

- name: an empty deck does not stop the healing
  p1: {play: ["22046 (damage 2 charm 1)"], deck: []}
  steps:
    - p1: [use The Daughter, yes]
  expect: {The Daughter: damage 1 charm 0}

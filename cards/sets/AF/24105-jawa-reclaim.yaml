- name: the old support's cost comes off the new one
  p1: {play: [A = support cost 3], hand: [Jawa Reclaim, B = support cost 4, C = upgrade], resources: 2}
  p2: {play: [E = support]}
  steps:
    - p1: play Jawa Reclaim
  expect: {A: in discard, B: in play, p1: {resources: 0}}

- name: a unique support makes way for another copy
  p1: {play: [A = character, "03105"], hand: ["24105", "03105"], resources: 1}
  steps:
    - p1: play Jawa Reclaim
  expect:
    p1: {hand: [], play: [A, Yoda's Quarters], resources: 0}

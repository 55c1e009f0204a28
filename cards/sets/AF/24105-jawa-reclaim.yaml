- name: the old support's cost comes off the new one
  p1: {play: [A = support cost 3], hand: [Jawa Reclaim, B = support cost 4, C = upgrade], resources: 2}
  p2: {play: [E = support]}
  steps:
    - p1: play Jawa Reclaim
  expect: {A: in discard, B: in play, p1: {resources: 0}}

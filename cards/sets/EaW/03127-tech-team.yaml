- name: one off
  p1: {hand: [S = support cost 2], resources: 2, play: [A = character, It = 03127]}
  p2: {play: [B = character]}
  steps:
    - p1: [play S, yes]
  expect:
    p1: {resources: 1}
    It: exhausted

- name: two copies take two off
  p1: {play: [A = 03127, B = 03127], hand: [Hut = support cost 2]}
  steps:
    - p1: [play Hut, ability A]
  expect: {Hut: in play, A: exhausted, B: exhausted}

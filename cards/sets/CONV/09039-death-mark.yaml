- name: its player draws
  p1: {play: [A = character, It = 09039 (on F)], pool: [1MD]}
  p2: {play: [F = character (damage 9), G = character]}
  steps:
    - p1: [resolve 1MD, pick F, yes]
  expect:
    p1: {hand: 3}

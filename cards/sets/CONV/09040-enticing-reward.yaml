- name: gear comes free from hand or discard
  p1: {play: [A = character, It = 09040 (on F)], pool: [1MD], hand: [W = upgrade weapon cost 3, X = upgrade cost 0], discard: [Y = upgrade equipment cost 4]}
  p2: {play: [F = character (damage 9), G = character]}
  steps:
    - p1: [resolve 1MD, pick F, yes]
    - offers: [pick W, pick Y]
    - p1: pick Y
  expect:
    Y: on A

- name: the weapon that fell with the character is not yours to play
  p1: {play: [A = character, It = 09040 (on F)], pool: [1MD], hand: [W = upgrade weapon cost 3]}
  p2: {play: [F = character (damage 9), G = character, Theirs = upgrade weapon cost 1 (on F)]}
  steps:
    - p1: [resolve 1MD, pick F, yes]
  expect:
    W: on A
    Theirs: in discard

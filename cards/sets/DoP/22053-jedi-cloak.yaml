- name: it fits as a fourth upgrade and gives a shield
  p1: {hand: [Jedi Cloak], resources: 1, play: [Ace = character, 3x Pin = upgrade cost 0 (on Ace)], replaced: true}
  steps:
    - p1: play Jedi Cloak
  expect:
    Ace: shields 1
    p1: {play: 5}
    next: p2

- name: losing it from four upgrades leaves three
  turn: p2
  p1: {play: [A = character, C = 22053 (on A), U = upgrade (on A), V = upgrade (on A), W = upgrade (on A)]}
  p2: {hand: ["Zap = event cost 0; play: discard upgrades equipment"]}
  steps:
    - p2: play Zap
  expect: {A: shields 0, p1: {discard: [C]}, next: p1}

- name: it fits as a fourth upgrade and gives a shield
  p1: {hand: [Jedi Cloak], resources: 1, play: [Ace = character, 3x Pin = upgrade cost 0 (on Ace)], replaced: true}
  steps:
    - p1: play Jedi Cloak
  expect:
    Ace: shields 1
    p1: {play: 5}
    next: p2

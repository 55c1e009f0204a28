- name: it fires once
  p1: {play: [Tank = support vehicle], hand: [Turret = 23099], resources: 1}
  p2: {play: [B = character, C = character]}
  steps:
    - p1: play Turret
    - p2: activate B
    - p1: pass
    - p2: activate C
  expect: {Turret: exhausted on Tank, B: damage 1, C: damage 0}

- name: your own character that an opponent activates is hit
  p1: {play: [Tank = support vehicle, It = 23099 (on Tank)]}
  p2: {hand: ["Lure = event; play: activate opponent.characters"]}
  turn: p2
  steps:
    - p2: play Lure
  expect: {Pawn1: damage 1, It: exhausted}

- name: a card resolves its dice and its mod's
  p1: {play: [Major = red character, A-Wing, Fin = upgrade mod die 1MD 2RD 1Sh 1R 3ID - (on A-Wing)], hand: [Junk = event], pool: [1Sh]}
  luck: [A-Wing 2RD, Fin 1R]
  steps:
    - p1: [activate A-Wing, "yes"]
    - offers: [resolve A-Wing 2RD, resolve Fin 1R, done]
    - p1: [resolve Fin 1R, resolve A-Wing 2RD, pick Pawn2]
  expect: {Pawn2: damage 2, p1: {resources: 1, discard: [Junk]}}

- name: a mod's modifier joins the ship's die
  p1: {play: [It = 09082, Fin = upgrade mod die +1RD +1RD +1RD +1RD +1RD +1RD (on It)], hand: [Filler]}
  luck: [It 2RD]
  steps:
    - p1: [activate It, "yes", resolve It 2RD, pick Fin +1RD, pick Pawn2]
  expect: {Pawn2: damage 3}

- name: its die is resolved from an opponent's pool too
  turn: p2
  p1: {play: [It = 09082], hand: [Junk = event]}
  p2: {hand: ["Grab = event cost 0; play: roll opponent.supports.dice"]}
  luck: [It 2RD]
  steps:
    - p2: play Grab
    - p1: [activate It, "yes", resolve It 2RD, pick Pawn2]
  expect: {Pawn2: damage 2, p2: {pool: []}}

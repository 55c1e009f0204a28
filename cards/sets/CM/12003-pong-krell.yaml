- name: burying a hero card deals a damage
  p1: {play: [It = 12003], discard: [A = villain event]}
  p2: {discard: [B = hero event]}
  steps:
    - p1: [activate It, "yes", pick Pawn2]
  expect: {Pawn2: damage 1, p2: {deck: 11}}

- name: declining deals none
  p1: {play: [It = 12003]}
  p2: {discard: [B = hero event]}
  steps:
    - p1: [activate It, "no"]
  expect: {next: p2}

- name: an opponent's hero card goes under that opponent's deck
  p1: {play: [It = 12003]}
  p2: {discard: [H = hero event, N = event], deck: [Filler]}
  steps:
    - p1: [activate It, "yes", pick Pawn2]
  expect: {Pawn2: damage 1, p2: {deck: [Filler, H]}}

- name: a trooper rides along and adds one
  p1: {play: [Major = red character trooper die 1MD 2RD 1Sh 1R 3ID -, Monk = blue character, 125-Z Treadspeeder Bike]}
  luck: [125-Z Treadspeeder Bike 1RD, Major 1R]
  steps:
    - p1: [activate 125-Z Treadspeeder Bike, "yes"]
    - p2: pass
    - p1: [resolve 125-Z Treadspeeder Bike 2RD, pick Pawn2]
  expect: {Major: exhausted, Pawn2: damage 2}

- name: a trooper support's die adds nothing
  p1: {play: [Major = red character, 125-Z Treadspeeder Bike], pool: [125-Z Treadspeeder Bike 1RD, trooper support 1R]}
  steps:
    - p1: [resolve 125-Z Treadspeeder Bike 1RD, pick Pawn2]
  expect: {Pawn2: damage 1}

- name: an opponent's trooper die adds nothing
  p1: {play: [It = 21027], pool: [It 1RD]}
  p2: {pool: [character trooper 1R]}
  steps:
    - p1: [resolve It 1RD, pick Pawn2]
  expect: {Pawn2: damage 1}

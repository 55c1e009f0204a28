- name: guessing the colour of a random card deals two to any character
  p1: {play: [Kylo Ren]}
  p2: {hand: [Trick = red event, Ruse = blue event]}
  luck: [Trick]
  steps:
    - p1: [activate Kylo Ren, yes]
    - offers: [name blue, name red, name yellow, name gray]
    - p1: name red
    - offers: [pick Kylo Ren, pick Pawn2]
    - p1: pick Pawn2
  expect:
    Pawn2: damage 2
    p1: {sees: [Trick]}
    p2: {hand: 2}

- name: a wrong guess only shows the card
  p1: {play: [Kylo Ren]}
  p2: {hand: [Trick = red event, Ruse = blue event]}
  luck: [Ruse]
  steps:
    - p1: [activate Kylo Ren, yes, name red]
  expect:
    Pawn2: damage 0
    p1: {sees: [Ruse]}
    next: p2

- name: gray can be guessed
  p1: {play: [Kylo Ren]}
  p2: {hand: [Filler]}
  steps:
    - p1: [activate Kylo Ren, yes, name gray, pick Pawn2]
  expect:
    Pawn2: damage 2

- name: declining shows nothing
  p1: {play: [Kylo Ren]}
  p2: {hand: [Filler]}
  steps:
    - p1: [activate Kylo Ren, no]
  expect:
    p1: {sees: []}
    next: p2

- name: an empty hand matches no colour
  p1: {play: [Kylo Ren]}
  steps:
    - p1: [activate Kylo Ren, yes, name gray]
  expect:
    Pawn2: damage 0
    next: p2

- name: an opponent who activates the character does not trigger the ability
  p1: {hand: [Mud = 16057, Filler], resources: 1, play: [A = character (exhausted)]}
  p2: {play: [It = 04001]}
  steps:
    - p1: play Mud
  expect: {It: exhausted, next: p2}

- name: the card comes from the chosen opponent
  p1: {play: ["04001"]}
  p2: {hand: [A = blue event]}
  p3: {hand: [B = red event]}
  steps:
    - p1: [activate Kylo Ren, yes, name red, pick p3, pick Pawn2]
  expect: {Pawn2: damage 2, p1: {sees: [B]}}

- name: gray can be named
  p1: {play: [It = 04001]}
  p2: {hand: [A = event]}
  steps:
    - p1: [activate It, "yes", name gray, pick Pawn2]
  expect: {Pawn2: damage 2}

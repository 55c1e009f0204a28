- name: four cards join the deck
  p1: {play: [Kylo = 15002]}
  setup: true
  luck: [Kylo 1R]
  steps:
    - p1: ["yes", done]
    - p2: done
    - p1: pick p1
  expect: {p1: {deck: 9, hand: 5}}

- name: he lashes out, and the opponent turns his die
  p1: {play: [Kylo = 15002]}
  luck: [Kylo 1R]
  steps:
    - p1: activate Kylo
    - p2: side -
  expect: {Pawn2: damage 2, p1: {pool: [Kylo -]}}

- name: an opponent whom the damage eliminates turns nothing
  p1: {play: [Kylo = 15002]}
  p2: {play: [Foe = character (damage 8)]}
  p3: {}
  luck: [1R]
  steps:
    - p1: [activate Kylo, pick p2]
  expect: {p1: {pool: [Kylo 1R]}, p2: {eliminated: true}, next: p3}

- name: the opponent turns both elite dice though shields block, and no upgrade die
  luck: [It 1R, It 1R, U 1F]
  p1: {play: [It = 15002 (elite), U = upgrade die 1MD 2MD 1Sh 1R 1F - (on It)]}
  p2: {play: [B = character (shields 2)]}
  steps:
    - p1: [activate It]
    - p2: [side -, side -]
  expect: {B: damage 0 shields 0, p1: {pool: [It -, It -, U 1F]}}

- name: a killing blow may strike again without its cost, past shields
  p1: {play: [Mace = 18047], pool: [Mace 4MD1], resources: 1}
  p2: {play: [A = character (damage 6 shields 3), B = character (shields 1)]}
  steps:
    - p1: [use Mace, pick A, "yes", pick B]
  expect: {A: defeated, B: damage 4 shields 1, p1: {resources: 0, pool: []}}

- name: a blow that defeats no one is struck once
  p1: {play: [Mace = 18047], pool: [Mace 2MD]}
  steps:
    - p1: [use Mace, pick Pawn2]
  expect: {Pawn2: damage 2, p1: {pool: []}, next: p2}

- name: a blow that eliminates a player has defeated a character
  p1: {play: [Mace = 18047], pool: [Mace 2MD]}
  p2: {play: [A = character (damage 8)]}
  p3: {play: [B = character]}
  steps:
    - p1: [use Mace, pick A, "yes", pick B]
  expect: {B: damage 2, p2: {eliminated: true}}

- name: the second blow does not earn a third
  p1: {play: [It = 18047], pool: [It 2MD]}
  p2: {play: [A = character (damage 9), B = character (damage 9), C = character]}
  steps:
    - p1: [use It, pick A, "yes", pick B]
  expect: {A: defeated, B: defeated, p1: {pool: []}, next: p2}

- name: he cannot strike again after defeating himself
  p1: {play: [It = 18047 (damage 12), A = character], pool: [It 2MD]}
  steps:
    - p1: [use It, pick It]
  expect: {It: defeated, p1: {pool: []}, next: p2}

- name: his die is resolved from an opponent's pool too
  source: part 8, Resolving opponent's die
  p1: {play: [It = 18047]}
  p2: {pool: [It 2MD]}
  steps:
    - p1: [use It, pick Pawn2]
  expect: {Pawn2: damage 2, p2: {pool: []}}

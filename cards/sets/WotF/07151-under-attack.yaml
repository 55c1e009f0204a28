- name: you take the value of what you remove
  p1: {hand: [Under Attack], resources: 9}
  p2: {pool: [2RD, 1R, +3MD]}
  steps:
    - p1: play Under Attack
    - offers: [pick 2RD, pick +3MD, done]
    - p1: [pick 2RD, pick +3MD]
  expect:
    Pawn1: damage 5
    p2: {pool: [1R]}

- name: modifiers count, and the dice are one opponent's
  p1: {hand: [Duck = 07151], resources: 1}
  p2: {pool: [2RD]}
  p3: {pool: [+3MD, 1ID, 1R]}
  steps:
    - p1: [play Duck, pick p3, pick +3MD, pick 1ID]
  expect: {Pawn1: damage 4, p2: {pool: [2RD]}, p3: {pool: [1R]}}

- name: Resilience spares a die, and the one removed is still paid for
  p1: {hand: [Duck = 07151], resources: 1}
  p2: {play: [B = character die 1MD 2MD 1R 1F 1Sh -; Resilience (elite)], pool: [B 1MD, B 2MD]}
  steps:
    - p1: [play Duck, pick B 1MD]
  expect: {Pawn1: damage 1, p2: {pool: [B 2MD]}}

- name: dice of value X count as they stood together
  p1: {hand: [Duck = 07151], resources: 1}
  p2: {play: [B = character, X = 03013 (on B), Y = 03013 (on B)], pool: [X XMD, Y XMD]}
  steps:
    - p1: [play Duck, pick X XMD, pick Y XMD]
  expect: {Pawn1: damage 4}

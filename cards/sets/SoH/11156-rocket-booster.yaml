- name: only droids can carry it
  p1: {hand: [It = 11156], resources: 2, play: [A = character, X = character droid, S = support droid, T = support]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
    - offers: [pick X, pick S]

- name: activates, resolves and is spent
  p1: {play: [A = character, S = support droid die 1MD 2RD 3ID 1Sh 1R -, It = 11156 (on S)], pool: [2R]}
  p2: {play: [B = character]}
  luck: [S 1R, It 2ID]
  steps:
    - p1: [use It]
    - offers: [done, resolve S 1R, resolve It 2ID]
    - p1: [resolve S 1R, resolve It 2ID]
  expect:
    B: damage 2
    It: in discard
    p1: {resources: 1}

- name: it is not discarded from the hand
  luck: [Sp, "-"]
  p1: {play: ["Bot = character droid die Sp Sp Sp Sp Sp Sp; special: return self.upgrades to hand", It = 11156 (on Bot)]}
  steps:
    - p1: [use It, resolve Bot Sp]
  expect: {It: in hand}

- name: on an exhausted droid it resolves nothing and is still discarded
  p1: {play: [A = character droid die 1MD 2RD 3ID 1Sh 1R - (exhausted), It = 11156 (on A)], pool: [A 1R]}
  steps:
    - p1: use It
  expect: {It: in discard, p1: {pool: [A 1R], resources: 0}}

- name: a modifier can be resolved with the droid's die
  p1: {play: [A = character droid die 1MD 2RD 3ID 1Sh 1R -, W = upgrade die +2RD 1R 1R 1R 1R 1R (on A), It = 11156 (on A)]}
  luck: [A 2RD, W +2RD, It 1Sh]
  steps:
    - p1: [use It, resolve A 2RD, pick W +2RD, pick Pawn2, done]
  expect: {Pawn2: damage 4, It: in discard}

- name: another character's modifier cannot join in
  p1: {play: [A = character droid die 1MD 2RD 3ID 1Sh 1R -, It = 11156 (on A)], pool: [+2RD]}
  luck: [A 2RD, It 1Sh]
  steps:
    - p1: [use It, resolve A 2RD, pick Pawn2, done]
  expect: {Pawn2: damage 2, p1: {pool: [+2RD]}}

- name: the droid's die is resolved from another player's pool too
  source: part 8, Resolving opponent's die
  p1: {play: [A = character droid die 1MD 2RD 3ID 1Sh 1R -, It = 11156 (on A)]}
  p2: {pool: [A 1R]}
  luck: [It -]
  steps:
    - p1: [use It, resolve A 1R]
  expect: {p1: {resources: 1}, p2: {pool: 0}}

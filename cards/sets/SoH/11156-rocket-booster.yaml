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

- name: the opponent shares out two damage after his die alone
  p1: {play: [Palpatine], pool: [Palpatine 1R, 2R]}
  p2: {play: [A = character, B = character]}
  steps:
    - p1: resolve Palpatine 1R
    - p2: 1 to A
    - p1: resolve 2R
  expect:
    A: damage 1
    B: damage 1
    next: p2

- name: an opponent who resolves his die sets nothing off
  source: the FAQ
  turn: p2
  p1: {play: [Palpatine], pool: [Palpatine 2RD]}
  p2: {hand: [Rage = 02071], pool: ["-", "-"]}
  steps:
    - p2: [play Rage, pick Palpatine]
  expect:
    Palpatine: damage 2
    Pawn2: damage 0

- name: a support that takes damage like a character can have a share
  p1: {play: [Emperor = 02011], pool: [Emperor 1R]}
  p2: {play: [Boss = character, Guard = 25011]}
  steps:
    - p1: resolve Emperor 1R
    - p2: 0 to Boss
  expect: {Boss: damage 0, Guard: damage 2}

- name: an opponent with no characters left cannot be chosen
  source: Rules Reference, part 7, resolving as much as possible
  alliances: true
  turn: p2
  p1: {play: [It = 02011], pool: [It 1R]}
  p2: {pool: [3MD]}
  p3: {play: [Last = character (damage 9)]}
  steps:
    - p2: [resolve 3MD, pick Last]
    - p4: pass
    - p1: resolve It 1R
  expect: {Pawn4: damage 2}

- name: each of his two dice forces its own damage, whatever the symbol
  p1: {play: [It = 02011 (elite)], pool: [It 1R, It 1R]}
  p2: {play: [B = character (shields 1)]}
  steps:
    - p1: [resolve It 1R, resolve It 1R]
  expect: {B: damage 3 shields 0, p1: {resources: 2}}

- name: a support that takes only indirect damage gets no share
  p1: {play: [It = 02011], pool: [It 1R]}
  p2: {play: [B = character, Bubble Shield]}
  steps:
    - p1: resolve It 1R
  expect: {B: damage 2}

- name: it adds to damage, and cannot be resolved alone
  p1: {play: [Lure of Power (on Pawn1)], pool: [Lure of Power +2*, 1MD]}
  steps:
    - offers: [pass, claim, activate Pawn1, resolve 1MD]
    - p1: [resolve 1MD, pick Lure of Power +2*, pick Pawn2]
  expect:
    Pawn2: damage 3
    p1: {pool: []}

- name: it adds to resources, alongside an ordinary modifier
  p1: {play: [Lure of Power (on Pawn1)], pool: [Lure of Power +1*, 1R, +2R]}
  steps:
    - p1: [resolve 1R, pick Lure of Power +1*, pick +2R]
  expect:
    p1: {resources: 4}

- name: it adds to a discard
  p1: {play: [Lure of Power (on Pawn1)], pool: [Lure of Power +2*, 1Dc]}
  p2: {hand: [4x Filler]}
  steps:
    - p1: [resolve 1Dc, pick Lure of Power +2*]
  expect:
    p2: {hand: 1}

- name: it cannot add to a special, whose value is fixed
  p1: {play: [Lure of Power (on Pawn1), "Bank = support die Sp Sp Sp Sp Sp Sp; special: gain 1 resource"], pool: [Lure of Power +2*, Bank Sp]}
  steps:
    - p1: resolve Bank Sp
  expect:
    p1: {resources: 1, pool: [Lure of Power +2*]}
    next: p2

- name: it shows no symbol for other cards to find
  turn: p2
  p1: {play: [Lure of Power (on Pawn1)], pool: [Lure of Power +2*, 1MD]}
  p2: {hand: ["Jam = event cost 0; play: remove dice showing damage + dice showing blank"]}
  steps:
    - p2: play Jam
  expect:
    p1: {pool: [Lure of Power +2*]}

- name: the ability belongs to the die, so it works without the card in play
  source: part 7, Inherent dice abilities
  p1: {discard: [Lure of Power], pool: [Lure of Power +2*, 1R]}
  steps:
    - p1: [resolve 1R, pick Lure of Power +2*]
  expect:
    p1: {resources: 3}

- name: it adds to indirect damage
  p1: {play: [A = character, It = 02016 (on A)], pool: [1ID, It +2*]}
  steps:
    - p1: [resolve 1ID, pick It +2*]
  expect: {Pawn2: damage 3, p1: {pool: []}}

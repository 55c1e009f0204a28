- name: exhausting it keeps the die and draws
  luck: [3RD]
  p1: {play: [Amban Sniper Rifle (on Pawn1)], pool: [Amban Sniper Rifle Sp]}
  p2: {play: [Foe = character (shields 1)]}
  steps:
    - p1: [resolve Amban Sniper Rifle Sp, pick Foe, yes, yes, option 1]
  expect: {Foe: damage 1 shields 1, p1: {hand: 1, pool: [Amban Sniper Rifle 3RD]}}

- name: or discards
  luck: [3RD]
  p1: {play: [Amban Sniper Rifle (on Pawn1)], pool: [Amban Sniper Rifle Sp]}
  p2: {hand: [Filler]}
  steps:
    - p1: [resolve Amban Sniper Rifle Sp, pick Pawn2, yes, yes, option 2]
  expect: {p2: {hand: 0}}

- name: declined, the die goes
  p1: {play: [Amban Sniper Rifle (on Pawn1)], pool: [Amban Sniper Rifle Sp]}
  steps:
    - p1: [resolve Amban Sniper Rifle Sp, pick Pawn2, no]
  expect: {Amban Sniper Rifle: ready, p1: {pool: []}}

- name: it outlives its host
  turn: p2
  p1: {play: [Hero = character (damage 9), Ally = character, Amban Sniper Rifle (on Hero)]}
  p2: {pool: [2RD]}
  steps:
    - p2: [resolve 2RD, pick Hero]
    - p1: yes
  expect: {Amban Sniper Rifle: on Ally}

- name: a die that cannot be rerolled leaves the pool
  p1: {play: [It = 24112 (on Pawn1), "Wall = support; ongoing: you.pool cannot be rerolled"], pool: [It Sp]}
  steps:
    - p1: [resolve It Sp, pick Pawn2, yes, no]
  expect: {It: exhausted, p1: {pool: []}}

- name: exhausted, it cannot keep the die
  p1: {play: [A = character, It = 24112 (exhausted on A)], pool: [It Sp]}
  p2: {play: [B = character (shields 1)]}
  steps:
    - p1: [resolve It Sp, pick B]
  expect: {B: damage 1 shields 1, p1: {pool: [], hand: 0}}

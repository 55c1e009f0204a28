- name: facing damage it ignores shields
  p1: {play: [Ace = character, Dauntless (on Ace)], pool: [Dauntless Sp]}
  p2: {play: [Foe = character (shields 1)], pool: [+1ID]}
  steps:
    - p1: [resolve Dauntless Sp, pick Foe]
  expect:
    Foe: damage 2 shields 1

- name: otherwise shields block
  p1: {play: [Ace = character, Dauntless (on Ace)], pool: [Dauntless Sp, 1RD]}
  p2: {play: [Foe = character (shields 1)]}
  steps:
    - p1: [resolve Dauntless Sp, pick Foe]
  expect:
    Foe: damage 1 shields 0

- name: a third player's damage modifier is enough
  p1: {play: [A = character, It = 22041 (on A)], pool: [It Sp]}
  p2: {play: [B = character (shields 2)]}
  p3: {pool: [+1ID]}
  steps:
    - p1: [resolve It Sp, pick B]
  expect: {B: damage 2 shields 2}

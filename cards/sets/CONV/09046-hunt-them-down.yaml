- name: each bounty on the target adds one
  p1: {hand: [Hunt Them Down], resources: 1, play: [One = bounty downgrade (on B), Two = bounty downgrade (on B), Jinx = downgrade (on B), Far = bounty downgrade (on C)], pool: [2RD, 1MD, 3ID]}
  p2: {play: [B = character, C = character]}
  steps:
    - p1: [play Hunt Them Down, pick B]
    - offers: [resolve 2RD, resolve 1MD]
    - p1: resolve 2RD
  expect: {B: damage 4}

- name: melee and ranged dice qualify, and indirect does not
  p1: {hand: [It = 09046], resources: 1, pool: [1MD, 1RD, 1ID]}
  steps:
    - p1: [play It, pick Pawn2]
    - offers: [resolve 1MD, resolve 1RD]

- name: a die that is bound to one character cannot be aimed at another
  p1: {hand: [Hunt Them Down], resources: 1, play: [A = character, Recurring Nightmare (on B)], pool: [Recurring Nightmare 2MD]}
  p2: {play: [B = character, C = character]}
  steps:
    - p1: play Hunt Them Down
  expect: {B: damage 2}

- name: a support that takes damage like a character can be the target
  p1: {hand: [It = 09046], resources: 1, pool: [2RD]}
  p2: {play: [B = character, Guard = 25011]}
  steps:
    - p1: [play It, pick Guard]
  expect: {Guard: damage 2}

- name: so can a support that takes only melee and ranged damage
  p1: {hand: [It = 09046], resources: 1, pool: [2RD]}
  p2: {play: [B = character, Aldhani Outpost]}
  steps:
    - p1: [play It, pick Aldhani Outpost]
  expect: {Aldhani Outpost: damage 2}

- name: a die that is melee only against Incendiary Stockpile is not offered
  p1: {play: [Incendiary Stockpile], hand: [It = 09046], resources: 1, pool: [Y = yellow 1R, 2RD, 1MD]}
  steps:
    - p1: [play It, pick Pawn2]
    - offers: [resolve 2RD, resolve 1MD]

- name: the reprint counts another player's bounty, and the die's cost is paid
  p1: {hand: [It = 20104], resources: 2, pool: [2RD1, +1RD]}
  p2: {play: [B = character]}
  p3: {play: [C = character, Mark = bounty downgrade (on B)]}
  steps:
    - p1: [play It, pick B]
  expect: {B: damage 3, p1: {resources: 0, pool: [+1RD]}}

- name: a die aimed at the Outpost is not offered as indirect damage
  p1: {play: [A = character, Flame = 22042 (on A)], hand: [It = 09046], resources: 1, pool: [Flame 2MD]}
  p2: {play: [B = character, Post = 23023]}
  steps:
    - p1: [play It, pick Post]
  expect: {Post: damage 2, next: p2}

- name: on Beckett it costs the opponent a resource
  p1: {play: [Tobias Beckett = character], hand: [Tobias Beckett's Rifle], resources: 3}
  p2: {resources: 2}
  steps:
    - p1: [play Tobias Beckett's Rifle, yes]
  expect: {p2: {resources: 1}}

- name: three against the penniless
  p1: {play: [Tobias Beckett's Rifle (on Pawn1)], pool: [Tobias Beckett's Rifle Sp]}
  steps:
    - p1: [resolve Tobias Beckett's Rifle Sp]
  expect: {Pawn2: damage 3}

- name: two otherwise
  p1: {play: [Tobias Beckett's Rifle (on Pawn1)], pool: [Tobias Beckett's Rifle Sp]}
  p2: {resources: 1}
  steps:
    - p1: [resolve Tobias Beckett's Rifle Sp]
  expect: {Pawn2: damage 2}

- name: a support that counts as a character for damage can be the target
  p1: {play: [It = 08052 (on Pawn1)], pool: [It Sp]}
  p2: {play: [B = character, Guard = 25011], resources: 1}
  steps:
    - p1: [resolve It Sp, pick Guard]
  expect: {Guard: damage 2}

- name: on another character it costs the opponent nothing
  p1: {hand: [It = 08052], resources: 3}
  p2: {resources: 1}
  steps:
    - p1: play It
  expect: {p2: {resources: 1}, next: p2}

- name: only the purse of the target's controller counts
  p1: {play: [It = 08052 (on Pawn1)], pool: [It Sp]}
  p2: {resources: 1}
  p3: {resources: 0}
  steps:
    - p1: [resolve It Sp, pick Pawn2]
  expect: {Pawn2: damage 2}

- name: two mods save two
  p1: {play: [Shadow Caster, M = upgrade mod (on Shadow Caster), N = upgrade mod (on Shadow Caster)], pool: [Shadow Caster 6RD3], resources: 2}
  steps:
    - p1: [resolve Shadow Caster 6RD3, pick Pawn2]
  expect: {Pawn2: damage 6, p1: {resources: 1}}

- name: a mod that is a downgrade saves one too
  p1: {play: [Shadow Caster], pool: [Shadow Caster 3RD1]}
  p2: {play: [B = character, Systems Malfunction (on Shadow Caster)]}
  steps:
    - p1: [resolve Shadow Caster 3RD1, pick B]
  expect: {B: damage 3}

- name: spare mods gain nothing
  p1: {play: [It = 08145, M = upgrade mod (on It), N = upgrade mod (on It)], pool: [It 3RD1]}
  steps:
    - p1: [resolve It 3RD1, pick Pawn2]
  expect: {Pawn2: damage 3, p1: {resources: 0}}

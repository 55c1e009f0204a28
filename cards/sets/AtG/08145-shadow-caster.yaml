- name: two mods save two
  p1: {play: [Shadow Caster, M = upgrade mod (on Shadow Caster), N = upgrade mod (on Shadow Caster)], pool: [Shadow Caster 6RD3], resources: 2}
  steps:
    - p1: [resolve Shadow Caster 6RD3, pick Pawn2]
  expect: {Pawn2: damage 6, p1: {resources: 1}}

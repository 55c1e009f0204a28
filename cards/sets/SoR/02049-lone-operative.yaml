- name: a lone character heals three
  p1: {play: [A = character (damage 5), Lone Operative (on A)], pool: [Lone Operative Sp]}
  steps:
    - p1: resolve Lone Operative Sp
  expect:
    A: damage 2

- name: with company it heals two
  p1: {play: [A = character (damage 5), B = character (damage 1), Lone Operative (on A)], pool: [Lone Operative Sp]}
  steps:
    - p1: resolve Lone Operative Sp
  expect:
    A: damage 3
    B: damage 1

- name: a defeated teammate leaves its bearer alone
  p1: {play: [A = character (damage 5), It = 02049 (on A)], defeated: [B = character], pool: [It Sp]}
  steps:
    - p1: resolve It Sp
  expect: {A: damage 2}

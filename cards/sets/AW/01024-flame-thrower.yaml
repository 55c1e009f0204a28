- name: the special hits three characters at most, once each
  p1: {play: [Hero = character, Flame Thrower (on Hero)], pool: [Flame Thrower Sp]}
  p2: {play: [A = character, B = character, C = character, E = character]}
  steps:
    - p1: resolve Flame Thrower Sp
    - offers: [done, pick Hero, pick A, pick B, pick C, pick E]
    - p1: pick A
    - offers: [done, pick B, pick C, pick E]
    - p1: [pick B, pick C]
  expect:
    A: damage 1
    B: damage 1
    C: damage 1
    E: damage 0
    next: p2

- name: it may stop short
  p1: {play: [Hero = character, Flame Thrower (on Hero)], pool: [Flame Thrower Sp]}
  p2: {play: [A = character, B = character]}
  steps:
    - p1: [resolve Flame Thrower Sp, pick A, done]
  expect:
    A: damage 1
    B: damage 0

- name: its last two characters falling together leave the win to the battlefield's controller
  p1: {play: [A = character (damage 9), It = 01024 (on A)], pool: [It Sp]}
  p2: {play: [B = character (damage 9)]}
  steps:
    - p1: [resolve It Sp, pick A, pick B]
  expect: {winner: p1}

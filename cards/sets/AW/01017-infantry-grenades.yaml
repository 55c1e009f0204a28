- name: the special hits the whole opposing team and uses the card up
  p1: {play: [Hero = character, Infantry Grenades (on Hero)], pool: [Infantry Grenades Sp]}
  p2: {play: [A = character, B = character (shields 1)]}
  steps:
    - p1: resolve Infantry Grenades Sp
  expect:
    A: damage 2
    B: damage 1, shields 0
    Hero: damage 0
    Infantry Grenades: in discard
    p1: {pool: []}

- name: shields block it, and only the chosen opponent is hit
  p1: {play: [A = character, 01017 (on A)], pool: [Infantry Grenades Sp]}
  p2: {play: [B = character]}
  p3: {play: [C = character (shields 1), D = character]}
  steps:
    - p1: [resolve Infantry Grenades Sp, pick p3]
  expect: {B: damage 0, C: damage 1 shields 0, D: damage 2, p1: {discard: 1}}

- name: a trooper rolls it at once
  p1: {play: [Hero = character trooper], hand: [Z-6 Rotary Blaster Cannon], resources: 3}
  steps:
    - p1: [play Z-6 Rotary Blaster Cannon, yes]
  expect: {p1: {pool: 1}}

- name: nobody else does
  p1: {hand: [Z-6 Rotary Blaster Cannon], resources: 3}
  steps:
    - p1: play Z-6 Rotary Blaster Cannon
  expect: {p1: {pool: 0}, next: p2}

- name: the special hits two characters
  p1: {play: [Z-6 Rotary Blaster Cannon (on Pawn1)], pool: [Z-6 Rotary Blaster Cannon Sp]}
  p2: {play: [A = character, B = character, C = character]}
  steps:
    - p1: [resolve Z-6 Rotary Blaster Cannon Sp, pick A, pick B]
  expect: {A: damage 2, B: damage 2, C: damage 0, next: p2}

- name: the special can hit a support that takes damage like a character
  p1: {play: [Hero = character, Z-6 Rotary Blaster Cannon (on Hero)], pool: [Z-6 Rotary Blaster Cannon Spi1]}
  p2: {play: [Foe = character, Guard = 25011]}
  steps:
    - p1: [resolve Z-6 Rotary Blaster Cannon Spi1, pick Foe, pick Guard]
  expect:
    Hero: damage 1
    Foe: damage 2
    Guard: damage 2

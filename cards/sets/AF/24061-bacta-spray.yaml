- name: a shared subtype heals a second character
  p1: {play: [A = red character trooper (damage 2), B = blue character trooper (damage 2)], hand: [Bacta Spray]}
  steps:
    - p1: [play Bacta Spray, pick A]
    - offers: [pick B, pick Pawn2]
    - p1: pick B
  expect: {A: damage 1, B: damage 1}

- name: with nothing shared only one heals
  p1: {play: [A = red character (damage 2), B = blue character (damage 2)], hand: [Bacta Spray]}
  steps:
    - p1: [play Bacta Spray, pick A]
  expect: {A: damage 1, B: damage 2, next: p2}

- name: healing nothing ends it
  p1: {play: [A = red character, B = red character (damage 2)], hand: [Bacta Spray]}
  steps:
    - p1: [play Bacta Spray, pick A]
  expect: {B: damage 2, next: p2}

- name: a lone character shares with itself, and the second heal must go elsewhere
  p1: {play: [A = red character (damage 3)], hand: [It = 24061]}
  p2: {play: [B = character (damage 2)]}
  steps:
    - p1: [play It, pick A]
  expect: {A: damage 2, B: damage 1}

- name: shifts a wound past shields
  p1: {play: [A = character, It = 03017]}
  p2: {play: [B = character (damage 2), C = character (shields 1)]}
  steps:
    - p1: [activate It, yes]
    - offers: [pick A, pick It, pick C]
    - p1: [pick C]
  expect:
    B: damage 1
    C: damage 1 shields 1

- name: only the hurt
  p1: {play: [A = character], hand: [It = 03087], resources: 5}
  p2: {play: [B = character (damage 1), C = character]}
  steps:
    - p1: [play It]
  expect:
    B: damage 2
    C: damage 0

- name: of several opponents one is hit, and shields block
  p1: {play: [Own = character (damage 1)], hand: [No Survivors], resources: 1}
  p2: {play: [A = character (damage 1)]}
  p3: {play: [B = character (damage 9), C = character (damage 2 shields 1), D = character]}
  p4: {play: [E = character]}
  steps:
    - p1: play No Survivors
    - offers: [pick p2, pick p3]
    - p1: pick p3
  expect: {Own: damage 1, A: damage 1, B: defeated, C: damage 2 shields 0, D: damage 0}

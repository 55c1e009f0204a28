- name: four witches heal at most three
  p1: {play: [4x W = character witch, A = character (damage 5)], hand: [Ichor = 11014], resources: 1}
  steps:
    - p1: play Ichor
    - lacks: [number 4]
    - p1: [number 3, pick A]
  expect: {A: damage 2}

- name: four witches heal at most three
  p1: {play: [4x W = character witch, A = character (damage 5)], hand: [Ichor = 11014], resources: 1}
  steps:
    - p1: play Ichor
    - lacks: [number 4]
    - p1: [number 3, pick A]
  expect: {A: damage 2}

- name: witch supports and opposing witches do not count
  p1: {play: [W = character witch, A = character (damage 4), S = support witch], hand: [Weave the Ichor], resources: 1}
  p2: {play: [B = character witch]}
  steps:
    - p1: play Weave the Ichor
    - offers: [number 0, number 1]
    - p1: [number 1, pick A]
  expect: {A: damage 3}

- name: shifts damage past shields
  p1: {play: [A = character (damage 5), C = character health 3 (shields 1)], hand: [It = 03111], resources: 5}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
    - offers: [number 0, number 1, number 2, number 3]
    - p1: [number 2]
  expect:
    A: damage 3
    C: damage 2 shields 1

- name: filling a character's health defeats it
  p1: {play: [A = character (damage 5), C = character health 3], hand: [It = 03111], resources: 5}
  p2: {play: [B = character]}
  steps:
    - p1: [play It, number 3]
  expect:
    A: damage 2
    C: defeated

- name: no more is moved than the taker has health left
  p1: {play: [A = character health 4 (damage 3), C = character health 6 (damage 5)], hand: [It = 03111], resources: 2}
  p2: {play: [B = character (damage 2)]}
  steps:
    - p1: play It
    - offers: [number 0, number 1]
    - p1: [number 1, number 0]
  expect: {A: damage 2, C: defeated, B: damage 2}

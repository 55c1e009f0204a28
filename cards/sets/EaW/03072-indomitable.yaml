- name: alone
  p1: {play: [A = blue character], hand: [It = 03072], resources: 5}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    A: shields 3

- name: not in company
  p1: {play: [A = blue character, C = character], hand: [It = 03072], resources: 5}
  p2: {play: [B = character]}
  steps:
    - lacks: [play It]

- name: a lone character that is not blue leaves the shields to an opponent's
  p1: {play: [A = red character], defeated: [C = blue character], hand: [It = 03072], resources: 1}
  p2: {play: [B = blue character (shields 1)]}
  steps:
    - p1: play It
  expect: {A: shields 0, B: shields 3}

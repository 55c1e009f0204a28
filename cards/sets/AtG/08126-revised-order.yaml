- name: a die steps up and the event returns
  p1: {battlefield: F = battlefield, play: [V = support die 1RD 2MD 1F 1Sh 1R -], pool: [V 1R, 3R], hand: [Revised Order], resources: 1}
  steps:
    - p1: [play Revised Order, pick 3R]
  expect: {p1: {pool: [V 2MD, 3R], hand: [Revised Order]}}

- name: it stays spent without the battlefield
  p1: {play: [V = support die 1RD 2MD 1F 1Sh 1R -], pool: [V 1R], hand: [Revised Order], resources: 1}
  p2: {battlefield: F = battlefield}
  steps:
    - p1: [play Revised Order]
  expect: {p1: {hand: 0}}

- name: two more actions
  p1: {hand: [It = 09130], resources: 1, battlefield: Field = battlefield, play: [A = character, B = character]}
  steps:
    - p1: [play It, activate A, activate B]
  expect:
    next: p2

- name: it needs the battlefield
  p1: {hand: [It = 09130], resources: 1}
  p2: {battlefield: Field = battlefield}
  steps:
    - lacks: [play It]

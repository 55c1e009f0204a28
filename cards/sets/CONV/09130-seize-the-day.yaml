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

- name: one of the actions can claim, which loses the other
  p1: {battlefield: "05176", hand: [Seize the Day, A = event cost 0], resources: 1}
  steps:
    - p1: [play Seize the Day, claim, no]
  expect: {next: p2}

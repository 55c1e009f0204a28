- name: your claim may store a damage
  p1: {play: [P = character, Drop Zone]}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: [claim, yes]
  expect:
    Drop Zone: damage 1

- name: the opponent's claim does not
  turn: p2
  p1: {play: [P = character, Drop Zone]}
  p2: {battlefield: Field = battlefield}
  steps:
    - p2: claim
  expect:
    Drop Zone: damage 0
    next: p1

- name: any amount moves past shields
  p1: {play: [P = character, Drop Zone (damage 3)]}
  p2: {play: [B = character (shields 1)]}
  steps:
    - p1: [use Drop Zone, number 2, pick B]
  expect:
    B: damage 2 shields 1
    Drop Zone: damage 1 exhausted

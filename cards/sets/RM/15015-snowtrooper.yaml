- name: a battlefield on Hoth adds one health, whoever holds it
  p1: {play: [Trooper = 15015]}
  p2: {battlefield: "01166"}
  steps:
    - p1: activate Trooper
  expect: {Trooper: health 9}

- name: another does not
  p1: {play: [Trooper = 15015], battlefield: Field = battlefield}
  steps:
    - p1: activate Trooper
  expect: {Trooper: health 8}

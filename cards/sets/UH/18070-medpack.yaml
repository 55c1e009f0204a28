- name: it heals one
  p1: {play: [Major = red character health 14 (damage 10), Medpack (on Major)]}
  steps:
    - p1: [activate Major, pick Major]
  expect: {Major: damage 9}

- name: it heals two from the badly hurt
  p1: {play: [Major = red character, Medpack (on Major), Monk = blue character health 14 (damage 11)]}
  steps:
    - p1: [activate Major, pick Monk]
  expect: {Monk: damage 9}

- name: the damage that counts is that of the character healed
  p1: {play: [A = character health 14 (damage 11), It = 18070 (on A), B = character (damage 5)]}
  steps:
    - p1: [activate A, pick B]
  expect: {A: damage 11, B: damage 4}

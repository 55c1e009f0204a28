- name: blue changes a red die and red draws
  p1: {play: [Major = red character die 1MD 2RD 1Sh 1R 3ID -, Monk = blue character die 1MD 2RD 1Sh 1R 3ID -], hand: [I Am No Jedi], resources: 1, pool: [Major 2RD, Monk 1MD]}
  steps:
    - p1: play I Am No Jedi
    - lacks: [name ranged]
    - p1: name resource
  expect: {p1: {resources: 2, hand: 1, pool: [Monk 1MD]}}

- name: red alone only draws
  p1: {play: [Major = red character die 1MD 2RD 1Sh 1R 3ID -], hand: [I Am No Jedi], resources: 1, pool: [Major 2RD]}
  steps:
    - p1: play I Am No Jedi
  expect: {p1: {hand: 1, pool: 1}, next: p2}

- name: the die's own symbol is not offered
  p1: {hand: [It = 18096], resources: 1, play: [A = red character die 1RD 2MD 1F 1Sh 1R -, B = blue character], pool: [A 2MD]}
  steps:
    - p1: play It
    - lacks: [name melee, resolve A 2MD]

- name: a blank can be resolved as a special
  p1: {hand: [It = 18096], resources: 1, play: ["A = red character die 1RD 2MD 1F 1Sh 1R -; special: gain 3 resources", B = blue character], pool: [A -]}
  steps:
    - p1: [play It, name special]
  expect: {p1: {resources: 3}}

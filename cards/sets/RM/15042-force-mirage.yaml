- name: a shield becomes another symbol
  p1: {play: [A = blue character, B = blue character], hand: [Force Mirage], pool: [2Sh, 3RD]}
  steps:
    - p1: play Force Mirage
    - lacks: [name shield]
    - p1: name resource
  expect: {p1: {resources: 2, pool: [3RD]}}

- name: one blue character is too few
  p1: {play: [A = blue character], hand: [Force Mirage], pool: [2Sh]}
  steps:
    - p1: play Force Mirage
  expect: {p1: {pool: 1}, next: p2}

- name: a shield can be resolved as its card's special
  p1: {play: [A = blue character, B = blue character (damage 2), Medical Droid], hand: [Force Mirage], pool: [Medical Droid 1Sh]}
  steps:
    - p1: [play Force Mirage, name special, pick B]
  expect: {B: damage 1}

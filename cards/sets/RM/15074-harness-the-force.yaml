- name: a die turns to its special and resolves
  p1: {play: ["A = blue character die 1R 1R 1R 1R Sp -; special: gain 3 resources"], pool: [A 1R, 1MD], hand: [It = 15074], resources: 1}
  steps:
    - p1: [play It, "yes"]
  expect: {p1: {resources: 3, pool: [1MD]}}

- name: it needs a blue character
  p1: {play: ["A = red character die 1R 1R 1R 1R Sp -; special: gain 3 resources"], pool: [A 1R], hand: [It = 15074], resources: 1}
  steps:
    - p1: [play It]
  expect: {p1: {pool: [A 1R]}}

- name: a die on its only special cannot be turned, so is not resolved
  p1: {play: ["A = blue character die 1RD 2RD 3RD 1Sh Sp -; special: gain 3 resources"], hand: [It = 15074], pool: [A Sp], resources: 1}
  steps:
    - p1: play It
  expect: {p1: {resources: 0, pool: [A Sp]}, next: p2}

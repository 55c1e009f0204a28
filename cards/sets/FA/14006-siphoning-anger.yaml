- name: two opposing blanks pay a resource
  p1: {pool: [2MD], hand: [It = 14006], resources: 0}
  p2: {pool: ["-", "-"]}
  steps:
    - p1: [play It]
  expect: {p1: {resources: 1, pool: ["-"]}}

- name: one does not
  p1: {pool: [2MD], hand: [It = 14006], resources: 0}
  p2: {pool: ["-", 1R]}
  steps:
    - p1: [play It]
  expect: {p1: {resources: 0}}

- name: a die must turn
  p1: {hand: [It = 14006], resources: 0}
  p2: {pool: ["-", "-"]}
  steps:
    - p1: [play It]
  expect: {p1: {resources: 0}}

- name: one blank each with two opponents pays nothing
  p1: {hand: [It = 14006], pool: [1R]}
  p2: {pool: ["-"]}
  p3: {pool: ["-"]}
  steps:
    - p1: play It
  expect: {p1: {pool: ["-"], resources: 0}, next: p2}

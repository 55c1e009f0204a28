- name: damage disrupts
  p1: {play: [A = red character, B = red character], hand: [Target Their Supplies], pool: [2RD, 3R]}
  p2: {resources: 3}
  steps:
    - p1: play Target Their Supplies
  expect: {p2: {resources: 1}}

- name: one red character is too few
  p1: {play: [A = red character], hand: [Target Their Supplies], pool: [2RD]}
  p2: {resources: 3}
  steps:
    - p1: play Target Their Supplies
  expect: {p2: {resources: 3}}

- name: an indirect die pays its cost and disrupts
  p1: {play: [A = red character, B = red character], hand: [It = 16089], pool: [3ID1, +2MD], resources: 1}
  p2: {resources: 4}
  steps:
    - p1: play It
  expect: {p1: {resources: 0, pool: [+2MD]}, p2: {resources: 1}}

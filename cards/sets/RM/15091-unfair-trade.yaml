- name: the disrupted opponent switches purses
  p1: {hand: [It = 15091], resources: 1, pool: [1Dr]}
  p2: {resources: 9}
  p3: {resources: 5}
  steps:
    - p1: [play It, pick p3]
  expect: {p1: {resources: 4}, p2: {resources: 9}, p3: {resources: 1}}

- name: no die means no switch
  p1: {hand: [It = 15091], resources: 0}
  p2: {resources: 3}
  steps:
    - p1: [play It]
  expect: {p2: {resources: 3}}

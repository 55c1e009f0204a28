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

- name: the switch is compulsory even when it loses
  p1: {hand: [It = 15091], resources: 4, pool: [2Dr]}
  p2: {resources: 1}
  steps:
    - p1: play It
  expect: {p1: {resources: 0}, p2: {resources: 4}}

- name: a die resolved against a support switches nothing, whoever was disrupted before
  p1: {play: [Stock = 14084], hand: [It = 15091], resources: 4, pool: [yellow 2Dr, 1Dr]}
  p2: {resources: 2}
  steps:
    - p1: [resolve 1Dr, done]
    - p2: pass
    - p1: [play It, resolve 2Dr as melee]
  expect: {Stock: damage 2, p1: {resources: 4}, p2: {resources: 1}}

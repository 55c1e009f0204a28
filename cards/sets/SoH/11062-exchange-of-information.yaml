- name: both show and gain
  p1: {hand: [Exchange = 11062, A = event]}
  p2: {hand: [B = event]}
  steps:
    - p1: play Exchange
    - p2: "yes"
  expect: {p1: {resources: 1, sees: [B]}, p2: {resources: 1, sees: [A]}}

- name: the opponent may refuse
  p1: {hand: [Exchange = 11062]}
  p2: {hand: [B = event]}
  steps:
    - p1: play Exchange
    - p2: "no"
  expect: {p1: {resources: 1, sees: 0}, p2: {resources: 0}}

- name: empty hands still earn, and each opponent decides alone
  p1: {hand: [It = 11062]}
  p2: {hand: [X = event]}
  p3: {}
  steps:
    - p1: play It
    - p2: no
    - p3: yes
  expect: {p1: {resources: 1, sees: []}, p2: {resources: 0}, p3: {resources: 1}}

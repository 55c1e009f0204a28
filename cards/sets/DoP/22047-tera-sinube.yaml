- name: a blue die rerolls, and those dice may go again
  luck: [1R, 1MD, 1Sh]
  p1: {play: [Tera Sinube], pool: [blue 2MD, red 2R]}
  p2: {pool: [3RD, 2RD]}
  steps:
    - p1: [use Tera Sinube, pick 3RD, pick 2RD]
    - offers: [pick 1R, pick 1MD, done]
    - p1: pick 1MD
  expect:
    p1: {pool: [2R]}
    p2: {pool: [1R, 1Sh]}

- name: an opposing die is rerolled twice, and the blue die's cost is paid
  luck: [1Sh, 1R]
  p1: {play: [It = 22047], pool: [blue 1MD1], resources: 1}
  p2: {pool: [Big = 3RD]}
  steps:
    - p1: [use It, pick Big 3RD, pick Big 1Sh]
  expect: {p1: {resources: 0, pool: []}, p2: {pool: [Big 1R]}}

- name: with nothing rerolled, the dice of an earlier roll do not go again
  luck: [A 2RD]
  p1: {play: [It = 22047, A = character die 1MD 2RD 3ID 1Sh 1R -], pool: [It 1MD]}
  steps:
    - p1: activate A
    - p2: pass
    - p1: [use It, done]
  expect: {p1: {pool: [A 2RD]}, next: p2}

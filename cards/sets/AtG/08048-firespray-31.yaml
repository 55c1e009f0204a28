- name: a mod is two cheaper
  p1: {play: [Firespray-31], hand: ["M = upgrade mod cost 3; modify vehicle support"], resources: 1}
  steps:
    - p1: [use Firespray-31]
  expect: {M: on Firespray-31, p1: {resources: 0}}

- name: a mod for characters cannot go on it
  p1: {play: [It = 08048], hand: ["Arm = upgrade mod cost 1; modify character"]}
  steps:
    - p1: use It
  expect: {Arm: in hand, next: p2}

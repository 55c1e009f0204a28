- name: a mod is two cheaper
  p1: {play: [Firespray-31], hand: ["M = upgrade mod cost 3; modify vehicle support"], resources: 1}
  steps:
    - p1: [use Firespray-31]
  expect: {M: on Firespray-31, p1: {resources: 0}}

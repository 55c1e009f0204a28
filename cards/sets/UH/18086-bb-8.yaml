- name: a resource makes it elite
  p1: {hand: [BB-8], resources: 2}
  steps:
    - p1: [play BB-8, "yes"]
  expect: {BB-8: elite dice 2, p1: {resources: 0}}

- name: the special draws
  p1: {play: [Major = red character, BB-8], pool: [BB-8 Sp]}
  steps:
    - p1: resolve BB-8 Sp
  expect: {p1: {hand: 1}}

- name: made elite, it rolls two dice
  p1: {hand: [Ball = 18086], resources: 2}
  p2: {pool: [1R]}
  luck: [Ball 1F, Ball 1Sh]
  steps:
    - p1: [play Ball, "yes"]
    - p2: resolve 1R
    - p1: activate Ball
  expect: {p1: {resources: 0, pool: [Ball 1F, Ball 1Sh]}}

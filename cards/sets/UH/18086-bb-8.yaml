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

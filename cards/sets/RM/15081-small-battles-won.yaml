- name: a red die of value one resolves and stays
  p1: {hand: [Small Battles Won], pool: [red character 1R, red support 2R, blue character 1Sh]}
  steps:
    - p1: play Small Battles Won
  expect: {p1: {resources: 1, pool: 3}}

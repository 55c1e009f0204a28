- name: a vehicle die resolves and a die goes
  p1: {hand: [Fly Casual], resources: 1, pool: [vehicle support 2R]}
  p2: {pool: [2RD]}
  steps:
    - p1: play Fly Casual
  expect: {p1: {resources: 2}, p2: {pool: 0}}

- name: another die will not do
  p1: {hand: [Fly Casual], resources: 1, pool: [support 2R]}
  p2: {pool: [2RD]}
  steps:
    - p1: play Fly Casual
  expect: {p1: {resources: 0}, p2: {pool: 1}}

- name: a vehicle die that cannot be paid for removes nothing
  p1: {hand: [It = 16066], resources: 1, pool: [support vehicle 3RD1]}
  p2: {pool: [2RD]}
  steps:
    - p1: play It
  expect: {p1: {pool: 1}, p2: {pool: 1}}

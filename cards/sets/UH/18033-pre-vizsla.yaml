- name: he starts with the Darksaber
  setup: true
  p1: {play: [Pre = 18033, Aide = character]}
  luck: [Pre 2RD]
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
  expect: {Darksaber: on Pre, p1: {resources: 2}}

- name: a die of yours buys him a shield
  p1: {play: [Pre = 18033], pool: ["-"]}
  p2: {pool: [1R]}
  steps:
    - p1: use Pre
  expect: {Pre: shields 1, p1: {pool: []}}

- name: a die that cannot be removed buys no shield
  p1: {play: [Pre = 18033, Ship = support vehicle die 1R 1R 1R 1R 1R 1R, Smuggling Compartment (on Ship)], pool: [Ship 1R]}
  steps:
    - p1: use Pre
  expect: {Pre: shields 0, p1: {pool: [Ship 1R]}}

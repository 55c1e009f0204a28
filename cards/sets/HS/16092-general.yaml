- name: it goes on unique characters
  p1: {play: [A = unique character, B = character], hand: [General], resources: 4}
  steps:
    - p1: play General
  expect: {General: on A}

- name: a character die takes another symbol
  p1: {play: [General (on Pawn1)], pool: [character 3RD, upgrade 2RD]}
  steps:
    - p1: use General
    - lacks: [name ranged]
    - p1: name resource
  expect: {p1: {resources: 3, pool: [2RD]}}

- name: a die that cannot be resolved is not on offer
  p1: {play: [General (on Pawn1)], pool: [character 3RD, character +2RD, character 2MD1]}
  steps:
    - p1: [use General, name resource]
  expect: {p1: {resources: 3}}

- name: a teammate's die keeps its value and cost
  p1: {play: [A = unique character, C = character die 1RD 3MD1 1F 1Sh 1R -, It = 16092 (on A)], pool: [C 3MD1], resources: 1}
  steps:
    - p1: use It
    - lacks: [name melee]
    - p1: name resource
  expect: {p1: {resources: 3, pool: []}}

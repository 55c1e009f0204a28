- name: it taxes three resources
  p1: {play: [A = character, Banker = 11050]}
  p2: {battlefield: Field = battlefield, resources: 3}
  steps:
    - p1: use Banker
  expect: {Banker: exhausted, p1: {resources: 1}, p2: {resources: 2}}

- name: but not two
  p1: {play: [A = character, Banker = 11050]}
  p2: {battlefield: Field = battlefield, resources: 2}
  steps:
    - p1: use Banker
  expect: {p2: {resources: 2}}

- name: nor from the battlefield
  p1: {play: [A = character, Banker = 11050], battlefield: Field = battlefield}
  p2: {resources: 3}
  steps:
    - lacks: [use Banker]

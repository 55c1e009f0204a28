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

- name: of three opponents only the rich ones can be picked
  p1: {play: [It = 11050]}
  p2: {resources: 2, battlefield: Field = battlefield}
  p3: {resources: 3}
  p4: {resources: 5}
  steps:
    - p1: use It
    - offers: [pick p3, pick p4]
    - p1: pick p4
  expect: {p1: {resources: 1}, p3: {resources: 3}, p4: {resources: 4}}

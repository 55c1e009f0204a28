- name: everyone gains a resource
  p1: {play: [Tobias Beckett]}
  steps:
    - p1: use Tobias Beckett
  expect: {p1: {resources: 1}, p2: {resources: 1}}

- name: the special takes one
  p1: {play: [Tobias Beckett], pool: [Tobias Beckett Sp]}
  p2: {resources: 2}
  steps:
    - p1: resolve Tobias Beckett Sp
  expect: {p1: {resources: 1}, p2: {resources: 1}}

- name: taking the last one gains another
  p1: {play: [Tobias Beckett], pool: [Tobias Beckett Sp]}
  p2: {resources: 1}
  steps:
    - p1: resolve Tobias Beckett Sp
  expect: {p1: {resources: 2}, p2: {resources: 0}}

- name: he gains one with nothing to take
  source: Rules Reference, clarification of Tobias Beckett
  p1: {play: [Tobias Beckett], pool: [Tobias Beckett Sp]}
  steps:
    - p1: resolve Tobias Beckett Sp
  expect: {p1: {resources: 1}}

- name: only the chosen opponent's resources matter
  p1: {play: [Tobias = 08036], pool: [Tobias Sp]}
  p2: {resources: 3}
  p3: {resources: 1}
  steps:
    - p1: [resolve Tobias Sp, pick p3]
  expect: {p1: {resources: 2}, p2: {resources: 3}, p3: {resources: 0}}

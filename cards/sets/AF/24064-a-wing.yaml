- name: a wingman rolls its die
  luck: [1Sh]
  p1: {play: [Lead = 24064, Wing = 24064 (exhausted)]}
  steps:
    - p1: use Lead
  expect: {p1: {pool: [Lead 1Sh]}}

- name: an opponent's copy does not
  p1: {play: [Lead = 24064]}
  p2: {play: [Wing = 24064]}
  steps:
    - p1: use Lead
  expect: {p1: {pool: []}}

- name: playing it gives another action
  p1: {hand: [A-Wing], resources: 5}
  steps:
    - p1: play A-Wing
  expect: {next: p1 extra}

- name: an exhausted one rolls its die, once a round
  p1: {play: [Lead = 24064 (exhausted), Wing = 24064]}
  luck: [1Sh]
  steps:
    - p1: use Lead
    - p2: pass
    - lacks: [use Lead]
    - has: [use Wing]
  expect: {p1: {pool: [Lead 1Sh]}}

- name: a copy from another set is spotted
  p1: {play: [Lead = 24064, Wing = 09082]}
  luck: [1Sh]
  steps:
    - p1: use Lead
  expect: {p1: {pool: [Lead 1Sh]}}

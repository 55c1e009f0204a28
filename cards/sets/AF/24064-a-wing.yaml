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

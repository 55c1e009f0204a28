- name: a disrupt is resolved and a die turned
  p1: {play: [Pirate Snub Fighter], pool: [1Dr]}
  p2: {pool: [3RD], resources: 2}
  steps:
    - p1: [use Pirate Snub Fighter, side 1R]
  expect: {p2: {resources: 1, pool: [1R]}}

- name: no disrupt, no turning
  p1: {play: [Pirate Snub Fighter]}
  p2: {pool: [3RD]}
  steps:
    - p1: use Pirate Snub Fighter
  expect: {p2: {pool: [3RD]}, next: p2}

- name: playing it gives another action
  p1: {hand: [Pirate Snub Fighter], resources: 5}
  steps:
    - p1: play Pirate Snub Fighter
  expect: {next: p1 extra}

- name: an opponent's disrupt does not serve
  p1: {play: [Pirate Snub Fighter]}
  p2: {pool: [1Dr, 3RD], resources: 1}
  steps:
    - p1: use Pirate Snub Fighter
  expect: {p2: {pool: [1Dr, 3RD], resources: 1}, next: p2}

- name: a disrupt modifier alone does not serve
  p1: {play: [It = 24038], pool: [+1Dr, 2RD]}
  p2: {resources: 2}
  steps:
    - p1: use It
  expect: {p2: {resources: 2}, next: p2}

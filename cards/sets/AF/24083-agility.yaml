- name: your blank turns their die
  p1: {hand: [Agility], pool: [2R]}
  p2: {pool: [3MD]}
  steps:
    - p1: [play Agility, side 1Sh]
  expect: {p1: {pool: ["-"]}, p2: {pool: [1Sh]}, next: p1 extra}

- name: with no die of yours nothing turns
  p1: {hand: [Agility]}
  p2: {pool: [3MD]}
  steps:
    - p1: play Agility
  expect: {p2: {pool: [3MD]}}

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

- name: a die on its only blank cannot pay
  p1: {play: [B = support die 1R 1R 1R 1R 1R -], hand: [24083], pool: [B -]}
  p2: {pool: [2RD]}
  steps:
    - p1: play Agility
  expect: {p2: {pool: [2RD]}, next: p1 extra}

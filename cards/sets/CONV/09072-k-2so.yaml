- name: his fall can end the phase
  p1: {play: [It = 09072 (damage 10), B = character], pool: [1MD], deck: [X = event]}
  p2: {deck: [Y = event]}
  steps:
    - p1: [resolve 1MD, pick It, yes]
  expect:
    p1: {resources: 2}
    round: 2

- name: the first roll sets how many follow
  p1: {play: [It = 09072], pool: [4MD]}
  p2: {pool: [3MD, 2MD]}
  luck: [1R, 1Sh]
  steps:
    - p1: [use It, pick 3MD]
  expect:
    p2: {pool: [1Sh, 2MD]}
    next: p2

- name: a blank allows no more rerolls
  p1: {play: [Droid = 09072], pool: [Droid 2MD]}
  p2: {pool: [2RD]}
  luck: [Droid -]
  steps:
    - p1: use Droid
  expect: {p2: {pool: [2RD]}, next: p2}

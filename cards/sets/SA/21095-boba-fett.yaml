- name: a yellow card stores a resource, and two roll one die
  p1: {play: [Boba Fett (elite resources 1)], hand: [Con = yellow event cost 0, Drill = red event cost 0]}
  steps:
    - p1: play Con
    - p2: pass
    - p1: play Drill
    - p2: pass
    - p1: use Boba Fett
  expect:
    Boba Fett: resources 0
    p1: {pool: 1}

- name: one resource is too few
  p1: {play: [Boba Fett (resources 1)]}
  steps:
    - p1: use Boba Fett
  expect:
    Boba Fett: resources 1
    p1: {pool: []}

- name: with his dice all in the pool, none is rerolled
  p1: {play: [It = 21095 (resources 2)], pool: [It 2RD]}
  steps:
    - p1: use It
  expect: {p1: {pool: [It 2RD]}}

- name: another die of yours may go to resolve it at once
  p1: {hand: [Jet = 18041], resources: 3, pool: ["-"]}
  luck: [1R]
  steps:
    - p1: [play Jet, activate Jet, "yes"]
  expect: {p1: {resources: 1, pool: []}}

- name: an elite fighter may give up one of its dice to resolve the other
  p1: {play: [It = 18041 (dice 2)]}
  luck: [1R, 2Sh]
  steps:
    - p1: [activate It, "yes", pick It 2Sh]
  expect: {p1: {resources: 1, pool: []}}

- name: another die of yours may go to resolve it at once
  p1: {hand: [Jet = 18041], resources: 3, pool: ["-"]}
  luck: [1R]
  steps:
    - p1: [play Jet, activate Jet, "yes"]
  expect: {p1: {resources: 1, pool: []}}

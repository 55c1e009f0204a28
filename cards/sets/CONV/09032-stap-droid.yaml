- name: playing it gives another action, which can activate it
  p1: {hand: [Stap Droid], resources: 1}
  steps:
    - p1: [play Stap Droid, activate Stap Droid]
  expect:
    p1: {pool: 1}
    next: p2

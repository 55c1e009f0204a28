- name: playing it gives another action
  p1: {hand: [Kallus' Bo-Rifle], resources: 3}
  steps:
    - p1: play Kallus' Bo-Rifle
  expect:
    next: p1 extra

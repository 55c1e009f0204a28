- name: each mod on your vehicles buys a removal
  p1: {hand: [Outgun], resources: 4, play: [Jet = vehicle support, Bot = droid support, A = mod upgrade (on Jet), B = mod upgrade (on Jet), C = mod upgrade (on Bot)]}
  p2: {pool: [1RD, 2RD, 3RD]}
  steps:
    - p1: play Outgun
    - offers: [number 0, number 1, number 2]
    - p1: [number 2, pick 2RD]
  expect: {p1: {resources: 2}, p2: {pool: [1RD]}}

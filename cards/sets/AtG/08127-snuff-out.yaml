- name: all damage goes
  p1: {battlefield: F = battlefield, pool: [1RD, 1R], hand: [Snuff Out], resources: 2}
  p2: {pool: [2ID, +1MD]}
  steps:
    - p1: [play Snuff Out]
  expect: {p1: {pool: [1R]}, p2: {pool: 0}}

- name: it needs the battlefield
  p1: {hand: [Snuff Out], resources: 2}
  p2: {battlefield: F = battlefield}
  steps:
    - lacks: [play Snuff Out]

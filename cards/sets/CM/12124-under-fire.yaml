- name: a wound buys a removal
  p1: {play: [A = red character, B = blue character], hand: [Fire = 12124], resources: 1}
  p2: {pool: [2RD]}
  steps:
    - p1: play Fire
  expect: {A: damage 1, p2: {pool: 0}}

- name: no red character, no removal
  p1: {hand: [Fire = 12124], resources: 1}
  p2: {pool: [2RD]}
  steps:
    - p1: play Fire
  expect: {p2: {pool: 1}}

- name: a shielded wound still buys the removal
  p1: {hand: [It = 12124], resources: 1, play: [A = red character (shields 1)]}
  p2: {play: [B = red character], pool: [3MD]}
  steps:
    - p1: play It
  expect: {A: damage 0 shields 0, p2: {pool: []}}

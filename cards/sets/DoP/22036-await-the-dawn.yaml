- name: you take the die's value to remove it
  p1: {hand: [Await The Dawn], resources: 0, play: [Thug = yellow character]}
  p2: {pool: [3RD, 1MD]}
  steps:
    - p1: play Await The Dawn
  expect:
    Thug: damage 3
    p2: {pool: [1MD]}

- name: it needs a yellow character
  p1: {hand: [Await The Dawn], resources: 0}
  p2: {pool: [3RD]}
  steps:
    - p1: play Await The Dawn
  expect:
    p2: {pool: 1}

- name: shields block the damage, and the die still goes
  p1: {hand: [Await The Dawn], play: [Y = yellow character (shields 3)]}
  p2: {pool: [+2RD, 1MD]}
  steps:
    - p1: play Await The Dawn
  expect: {Y: damage 0 shields 1, p2: {pool: [1MD]}}

- name: he takes one option
  p1: {play: [Luke = 13002B]}
  steps:
    - p1: [use Luke, option 1]
  expect: {Luke: shields 2, next: p2}

- name: three blue upgrades allow both
  p1: {play: [Luke = 13002B, 3x U = blue upgrade (on Luke)]}
  steps:
    - p1: [use Luke, option 1, option 2, pick Pawn2]
  expect: {Luke: shields 0, Pawn2: damage 2}

- name: a third upgrade that arrives through the first option earns no second
  p1:
    play: [Luke = 13002B (shields 2), 2x U = blue upgrade (on Luke), Friend = character (damage 8), Saber = blue upgrade; Redeploy (on Friend)]
  steps:
    - p1: [use Luke, option 2, pick Friend, "yes"]
  expect: {Saber: on Luke, Luke: shields 0, next: p2}

- name: a single shield buys no damage, and he may gain shields afterwards
  p1: {play: [Luke = 13002B (shields 1), 3x U = blue upgrade (on Luke)]}
  steps:
    - p1: [use Luke, option 2, option 1]
  expect: {Luke: shields 3, Pawn2: damage 0, next: p2}

- name: he turns his red vehicle's die
  p1: {play: [It = 12024, Ship = red support vehicle die 1RD 2RD 3RD 1Sh 1R -], pool: [red support vehicle 2MD]}
  luck: [1R]
  steps:
    - p1: [activate It, "yes"]
    - p2: [pass]
    - p1: [use It, side 3RD]
  expect: {p1: {pool: [2MD, Ship 3RD]}}

- name: not a yellow one's
  p1: {play: [Ship = yellow support vehicle die 1RD 2RD 3RD 1Sh 1R -, It = 12024 (piloting Ship)], pool: [Ship 1R]}
  steps:
    - p1: [use It]
  expect: {next: p2}

- name: a mod's die is not the vehicle's support die
  p1: {play: [Ship = red support vehicle die 1RD 2RD 3RD 1Sh 1R -, Gun = upgrade mod die 1MD 2MD 3MD 1Sh 1R - (on Ship), It = 12024 (piloting Ship)], pool: [Gun 1R]}
  steps:
    - p1: use It
  expect: {p1: {pool: [Gun 1R]}, next: p2}

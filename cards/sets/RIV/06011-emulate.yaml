- name: needs a twin
  p1: {play: [First Order Stormtrooper, A = character die 1MD 2RD 3ID 1Sh 1R -], pool: [First Order Stormtrooper -, A 1R], hand: [It = 06011], resources: 5}
  p2: {play: [T = First Order Stormtrooper]}
  steps:
    - p1: [play It]
    - p1: [side 1R]
  expect:
    p1: {pool: [First Order Stormtrooper 1R, A 1R]}

- name: a support of the same title is a copy
  source: part 8, Copy
  p1: {play: [Droid = 11056], pool: [Droid -], hand: [Emulate]}
  p2: {play: [Spare = 05035]}
  steps:
    - p1: [play Emulate, side 1R]
  expect:
    p1: {pool: [Droid 1R]}

- name: the copies may be on different teams, and the die an opponent's
  p1: {play: [Mine = 01002], hand: ["06011"]}
  p2: {play: [Theirs = 01002], pool: [Theirs 2RD]}
  steps:
    - p1: [play Emulate, side 1R]
  expect: {p2: {pool: [Theirs 1R]}}

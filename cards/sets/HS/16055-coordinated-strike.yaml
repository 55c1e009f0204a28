- name: shields from two characters raise a piloted die
  p1: {play: [A = character (shields 2 piloting Ship), B = character (shields 2), Ship = support vehicle die 1MD 2RD 3ID 1Sh 1R -, Hulk = support vehicle die 1MD 2RD 3ID 1Sh 1R -], hand: [Coordinated Strike], resources: 1, pool: [Ship 1R, Hulk 1R]}
  steps:
    - p1: [play Coordinated Strike, number 2]
    - offers: [number 0, number 1]
    - p1: number 1
  expect: {A: shields 0, B: shields 1, p1: {resources: 4, pool: [Hulk 1R]}}

- name: none need be spent
  p1: {play: [A = character (shields 2 piloting Ship), Ship = support vehicle die 1MD 2RD 3ID 1Sh 1R -], hand: [Coordinated Strike], resources: 1, pool: [Ship 1R]}
  steps:
    - p1: [play Coordinated Strike, number 0]
  expect: {A: shields 2, p1: {resources: 1}}

- name: shields leave one character together, and trigger once
  p1: {play: [A = character (shields 2 piloting Ship), Saber = 08071 (on A), Ship = support vehicle die 1MD 2RD 3ID 1Sh 1R -], hand: [Coordinated Strike], resources: 1, pool: [Ship 1R]}
  steps:
    - p1: [play Coordinated Strike, number 2, "no"]
  expect: {A: shields 0, p1: {resources: 3}, next: p2}

- name: the die of a mod on the piloted vehicle is not a vehicle die
  p1:
    play: [Ship = support vehicle die 2RD 1R 1R 1R 1R -, Gun = upgrade mod die 3RD 1R 1R 1R 1R - (on Ship), Ace = character pilot (shields 1 piloting Ship)]
    pool: [Ship 1R, Gun 3RD]
    hand: [16055]
    resources: 1
  steps:
    - p1: [play Coordinated Strike, number 1]
  expect: {Ace: shields 0, p1: {resources: 2, pool: [Gun 3RD]}}

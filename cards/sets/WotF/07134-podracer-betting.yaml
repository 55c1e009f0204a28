- name: a right guess gains two
  luck: [2RD]
  p1: {play: [A = support vehicle die 1RD 2RD 3MD 1Sh 1R -], pool: [A -, 1R], hand: [Podracer Betting], resources: 9}
  steps:
    - p1: [play Podracer Betting, number 2]
  expect:
    p1: {resources: 10}

- name: or three for a podracer
  luck: ["-"]
  p1: {play: [A = support vehicle podracer die 1RD 2RD 3MD 1Sh 1R -], pool: [A 1R], hand: [Podracer Betting], resources: 9}
  steps:
    - p1: [play Podracer Betting, number 0]
  expect:
    p1: {resources: 11}

- name: a wrong one gains nothing
  luck: [2RD]
  p1: {play: [A = support vehicle die 1RD 2RD 3MD 1Sh 1R -], pool: [A -], hand: [Podracer Betting], resources: 9}
  steps:
    - p1: [play Podracer Betting, number 1]
  expect:
    p1: {resources: 8}

- name: the value of an X side can be named
  luck: [XID]
  p1: {play: ["A = support vehicle die XID 1RD 1MD 1Sh 1R -; x 4"], pool: [A -], hand: [Podracer Betting], resources: 1}
  steps:
    - p1: [play Podracer Betting, number 4]
  expect:
    p1: {resources: 2}

- name: a die that cannot be rerolled wins nothing
  p1: {play: [A = support vehicle die 1RD 2RD 3MD 1Sh 1R -, "Jam = support; ongoing: dice cannot be rerolled"], pool: [A 2RD], hand: [It = 07134], resources: 1}
  steps:
    - p1: [play It, number 2]
  expect: {p1: {resources: 0}}

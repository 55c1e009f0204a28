- name: the dice must share a title
  p1: {play: [A = red character, Jet = support vehicle die 1RD 2RD 3MD 1Sh 1R - (dice 2), Bus = support vehicle die 1RD 2RD 3MD 1Sh 1R -], pool: [Jet -, Jet 1R, Bus -], hand: [In Tandem], resources: 9}
  steps:
    - p1: [play In Tandem, pick Jet -]
    - offers: [pick Jet 1R, done]
    - p1: [pick Jet 1R, side 2RD, side 3MD]
  expect:
    p1: {pool: [Jet 2RD, Jet 3MD, Bus -]}

- name: it needs a red character
  p1: {pool: [support vehicle 1R], hand: [In Tandem], resources: 9}
  steps:
    - p1: play In Tandem
  expect:
    next: p2

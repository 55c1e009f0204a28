- name: a vehicle activates and rerolls
  luck: [Biggs Darklighter 1R, V -, V 2MD]
  p1: {play: [Biggs Darklighter, V = support vehicle die 1RD 2MD 1F 1Sh 1R -]}
  steps:
    - p1: [activate Biggs Darklighter, yes]
    - offers: [pick V -, done]
    - p1: [pick V -]
  expect: {p1: {pool: [Biggs Darklighter 1R, V 2MD]}}

- name: it adds to any symbol on a blue character die
  p1: {play: [P = character, Training Remote], pool: [blue character 1R, Training Remote +1*]}
  steps:
    - p1: [resolve 1R, pick Training Remote +1*]
  expect:
    p1: {resources: 2, pool: []}

- name: but not to other dice
  p1: {play: [P = character, Training Remote], pool: [blue upgrade 1R, red character 2R, Training Remote +1*]}
  steps:
    - p1: [resolve 1R, resolve 2R]
  expect:
    p1: {resources: 3, pool: 1}
    next: p2

- name: it adds to a blue character die when an opponent resolves both as their own
  source: Rules Reference, Resolving opponent's die
  turn: p2
  p1: {play: [B = blue character die 1MD 2RD 3ID 1Sh 1R -, It = 03035], pool: [B -, It -]}
  p2: {hand: [It Will All Be Mine], resources: 3}
  steps:
    - p2: [play It Will All Be Mine, side 1R, side +1*, resolve B 1R, pick It +1*]
  expect:
    p1: {pool: []}
    p2: {resources: 2}

- name: its dearer side is paid for, and adds to a shield
  p1: {play: [Luke = 01035, It = 03035], pool: [Luke 1Sh, It +2*1], resources: 1}
  steps:
    - p1: [resolve Luke 1Sh, pick It +2*1, pick Luke]
  expect: {Luke: shields 3, p1: {resources: 0, pool: []}}

- name: the die that it modifies costs 1 less
  p1: {play: ["Guard = red character die 2MD1 2MD2 1RD 1Sh 1R -", Staff = 03047 (on Guard)], pool: [Guard 2MD1, Staff +1MD], resources: 1}
  steps:
    - p1: resolve Guard 2MD1
    - offers: [done, pick Staff +1MD]
    - p1: [pick Staff +1MD, pick Pawn2]
  expect: {Pawn2: damage 3, p1: {resources: 1}}

- name: a die that it does not join costs as much as ever
  p1: {play: ["Guard = red character die 2MD1 2MD2 1RD 1Sh 1R -", Staff = 03047 (on Guard)], pool: [Guard 2MD1, Staff +1MD], resources: 1}
  steps:
    - p1: [resolve Guard 2MD1, done, pick Pawn2]
  expect: {Pawn2: damage 2, p1: {resources: 0}}

- name: a die that is affordable only with it must take it, and may take others
  p1: {pool: [+2MD, Guard 2MD1, Staff +1MD], play: ["Guard = red character die 2MD1 2MD2 1RD 1Sh 1R -", Staff = 03047 (on Guard)]}
  steps:
    - p1: resolve Guard 2MD1
    - offers: [done, pick +2MD]
    - p1: [pick +2MD, pick Pawn2]
  expect: {Pawn2: damage 5, p1: {pool: []}}

- name: two staffs pay for a cost of two
  p1: {play: ["Guard = red character die 2MD1 2MD2 1RD 1Sh 1R -", A = 03047 (on Guard), B = 03047 (on Guard)], pool: [Guard 2MD2, A +1MD, B +2MD]}
  steps:
    - p1: [resolve Guard 2MD2, pick B +2MD, pick Pawn2]
  expect: {Pawn2: damage 5}

- name: one does not, and it does not help another character
  p1:
    play: ["Guard = red character die 2MD1 2MD2 1RD 1Sh 1R -", Staff = 03047 (on Guard), "Other = red character die 2MD1 2MD2 1RD 1Sh 1R -"]
    pool: [Guard 2MD2, Staff +1MD, Other 2MD1]
  steps:
    - lacks: [resolve Guard 2MD2, resolve Other 2MD1]

- name: an effect that resolves one die cannot add it
  p1:
    play: ["Guard = red character die 2MD1 2MD2 1RD 1Sh 1R -", Staff = 03047 (on Guard)]
    pool: [Guard 2MD1, Staff +1MD]
    hand: ["Jab = event cost 0; play: resolve one of you.pool"]
  steps:
    - p1: play Jab
  expect: {Pawn2: damage 0, p1: {pool: 2}}

- name: an upgrade die of its host gets no discount
  p1: {play: [A = character, It = 03047 (on A), W = upgrade die 3MD1 1R 1R 1R 1R 1R (on A)], pool: [W 3MD1, It +2MD]}
  steps:
    - lacks: [resolve W 3MD1]

- name: the die of a support that holds it is no character die
  p1: {play: [Phasma = 09018, Fighter = 22078, It = 03047 (on Fighter)], pool: [Fighter 3RD1, It +1MD]}
  steps:
    - lacks: [resolve Fighter 3RD1 as melee]

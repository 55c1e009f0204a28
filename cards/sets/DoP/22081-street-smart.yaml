- name: it answers with the same symbol, for one more
  turn: p2
  p1: {play: [Thug = yellow character die 1RD 2MD 1Sh 1R 1F - (elite), Street Smart (on Thug)], pool: [Thug 1R, Thug 1Sh, 3R]}
  p2: {pool: [2R]}
  steps:
    - p2: resolve 2R
    - p1: yes
  expect:
    Street Smart: exhausted
    p1: {resources: 2, pool: [Thug 1Sh, 3R]}

- name: it needs a yellow host
  p1: {hand: [Street Smart], resources: 0}
  steps:
    - lacks: [play Street Smart]

- name: an upgrade's die answers, and pays its cost
  turn: p2
  p1: {play: [A = yellow character, It = 22081 (on A), Gun = upgrade die 3RD1 2MD 1Sh 1R 1F - (on A)], pool: [Gun 3RD1], resources: 1}
  p2: {pool: [1RD]}
  steps:
    - p2: [resolve 1RD, pick A]
    - p1: [yes, pick Pawn2]
  expect: {Pawn2: damage 4, p1: {resources: 0}}

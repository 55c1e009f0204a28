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

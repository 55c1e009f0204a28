- name: a bounty rolls in a hunter's die
  p1: {play: [A = character bounty-hunter die 1RD 2RD 3RD 1Sh 1R -, C = character die 1RD 2RD 3RD 1Sh 1R -, Mark = downgrade bounty (on B)], hand: [Wish = 23104], resources: 1}
  p2: {play: [B = character]}
  luck: [3RD]
  steps:
    - p1: play Wish
  expect: {p1: {pool: [A 3RD]}}

- name: it needs a bounty
  p1: {play: [A = character bounty-hunter die 1RD 2RD 3RD 1Sh 1R -], hand: [Wish = 23104], resources: 1}
  steps:
    - p1: play Wish
  expect: {p1: {pool: []}}

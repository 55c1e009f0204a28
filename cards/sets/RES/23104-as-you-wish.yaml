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

- name: a support's die can be rolled in, but not that of a hunter's upgrade
  p1: {play: [A = character bounty-hunter, Gun = upgrade die 1F 1F 1F 1F 1F 1F (on A), Droid = support bounty-hunter die 1R 1R 1R 1R 1R 1R (exhausted), Mark = downgrade bounty (on B)], hand: [It = 23104], resources: 1}
  p2: {play: [B = character]}
  steps:
    - p1: play It
  expect: {p1: {pool: [Droid 1R]}, next: p2}

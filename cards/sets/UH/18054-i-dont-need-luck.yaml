- name: two blanks are turned
  p1: {play: [Major = red character die 1MD 2RD 1Sh 1R 3ID -, Monk = blue character die 1MD 2RD 1Sh 1R 3ID -], hand: [I Don't Need Luck], resources: 1, pool: [Major -, Monk -, 1R]}
  p2: {pool: ["-"]}
  steps:
    - p1: [play I Don't Need Luck, side 2RD, side 3ID]
  expect: {p1: {pool: [Major 2RD, Monk 3ID, 1R]}}

- name: one blank is too few
  p1: {hand: [I Don't Need Luck], resources: 1, pool: ["-"]}
  steps:
    - p1: play I Don't Need Luck
  expect: {p1: {pool: ["-"]}, next: p2}

- name: the opponent's blank does not count
  p1: {hand: [It = 18054], resources: 1, play: [A = character die 1RD 2MD 1F 1Sh 1R -], pool: [A -]}
  p2: {play: [B = character die 1RD 2MD 1F 1Sh 1R -], pool: [B -]}
  steps:
    - p1: play It
  expect: {p1: {pool: [A -]}, next: p2}

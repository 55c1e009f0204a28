- name: its reroll rerolls the host's die
  p1: {play: [A = character, It = 12044 (on Foe)], pool: [It -], hand: [Junk = event]}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R -], pool: [Foe 3RD, 2MD]}
  luck: [Foe 1Sh]
  steps:
    - p1: [reroll with Junk, "yes"]
  expect: {p2: {pool: [Foe 1Sh, 2MD]}}

- name: its first roll does not
  p1: {play: [A = character, It = 12044 (on Foe)]}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R -]}
  turn: p2
  steps:
    - p2: [activate Foe]
  expect: {next: p1}

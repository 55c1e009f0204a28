- name: a unique red character rerolls any die
  p1: {play: [A = unique red character, Rogue Two]}
  p2: {play: [Foe = character die 1MD 2MD 3MD 1Sh 1R -], pool: [Foe 3MD]}
  luck: [Rogue Two 1F, Foe -]
  steps:
    - p1: [activate Rogue Two, pick Foe 3MD]
  expect: {p2: {pool: [Foe -]}}

- name: a common one does not
  p1: {play: [A = red character, B = unique blue character, Rogue Two]}
  p2: {pool: [3MD]}
  steps:
    - p1: activate Rogue Two
  expect: {next: p2}

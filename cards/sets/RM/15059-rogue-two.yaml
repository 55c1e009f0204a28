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

- name: a unique red support and an opposing red character are not enough
  p1: {play: [Ship = 15059, A = unique blue character, B = red character]}
  p2: {play: [C = unique red character], pool: [3MD]}
  luck: [1F]
  steps:
    - p1: activate Ship
  expect: {p1: {pool: [Ship 1F]}, p2: {pool: [3MD]}, next: p2}

- name: one character of your own must be both unique and red
  p1: {play: [A = unique blue character, B = red character, Rogue Two]}
  p2: {play: [Foe = unique red character], pool: [2MD]}
  steps:
    - p1: activate Rogue Two
  expect: {p2: {pool: [2MD]}, next: p2}

- name: on taking the controls he may reroll one of your pilot dice
  p1: {play: [Nien Nunb, Jet = support vehicle die 1RD 2RD 3RD 1Sh 1R -], pool: [character pilot 2MD, character 3MD]}
  p2: {pool: [character pilot 2R]}
  luck: [Nien Nunb -, Jet 3RD, Nien Nunb 2RD]
  steps:
    - p1: [activate Nien Nunb, yes, yes]
    - offers: [pick Nien Nunb -, pick 2MD]
    - p1: pick Nien Nunb -
  expect:
    Jet: exhausted piloted
    p1: {pool: [Nien Nunb 2RD, Jet 3RD, 2MD, 3MD]}

- name: he can pilot an exhausted vehicle, and decline the reroll
  p1: {play: [Nien Nunb, Jet = support vehicle die 1RD 2RD 3RD 1Sh 1R - (exhausted)]}
  luck: [Nien Nunb -]
  steps:
    - p1: [activate Nien Nunb, yes, no]
  expect:
    Jet: piloted
    p1: {pool: [Nien Nunb -]}

- name: no piloting, no reroll
  p1: {play: [Nien Nunb, Jet = support vehicle die 1RD 2RD 3RD 1Sh 1R -]}
  steps:
    - p1: [activate Nien Nunb, no]
  expect:
    Jet: ready
    next: p2

- name: an opposing pilot's die is not offered
  p1: {play: ["19020", Tank = support vehicle (exhausted)]}
  p2: {pool: [character pilot 2MD]}
  luck: [Nien Nunb 1R, Nien Nunb 2RD]
  steps:
    - p1: [activate Nien Nunb, yes, yes]
  expect: {p1: {pool: [Nien Nunb 2RD]}, next: p2}

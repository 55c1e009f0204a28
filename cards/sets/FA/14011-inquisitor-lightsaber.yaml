- name: an opponent rerolls it and an Inquisitor mends the blank
  p1: {play: [A = character inquisitor, It = 14011 (on A)], pool: [It 1MD]}
  p2: {hand: [Junk = event]}
  turn: p2
  luck: ["-", 1R]
  steps:
    - p2: [use It]
    - p1: ["yes"]
  expect: {It: exhausted, p1: {pool: [It 1R]}, p2: {hand: 0}}

- name: another host keeps the blank
  p1: {play: [A = character sith, It = 14011 (on A)], pool: [It 1MD], hand: [Junk = event]}
  luck: ["-"]
  steps:
    - p1: [use It]
  expect: {p1: {pool: [It -]}, next: p2}

- name: once exhausted it mends no second blank
  p1: {play: [A = character inquisitor, It = 14011 (on A)]}
  luck: [It -, It -]
  steps:
    - p1: [activate A, "yes"]
  expect: {It: exhausted, p1: {pool: [It -]}, next: p2}

- name: a host that has become an Inquisitor by the time the ability resolves counts
  source: part 7, Trigger condition and Simultaneous abilities
  p1: {play: [Shifter = 10013, It = 14011 (on Shifter)]}
  luck: [Shifter 1R, It -, It 1MD]
  steps:
    - p1: [activate Shifter, ability Shifter, "yes", name inquisitor, "yes"]
  expect: {It: exhausted, p1: {pool: [Shifter 1R, It 1MD]}}

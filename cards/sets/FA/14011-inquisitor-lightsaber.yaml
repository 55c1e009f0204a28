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

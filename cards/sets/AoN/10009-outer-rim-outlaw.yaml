- name: a yellow card rerolls theirs
  luck: [A 1MD]
  p1: {play: [Outer Rim Outlaw], hand: [S = yellow support cost 0]}
  p2: {pool: [A = 2R]}
  steps:
    - p1: [use Outer Rim Outlaw, option 1]
  expect: {p2: {pool: [A 1MD]}}

- name: or yours
  luck: [A 1MD]
  p1: {play: [Outer Rim Outlaw], hand: [S = yellow support cost 0], pool: [A = 2R]}
  steps:
    - p1: [use Outer Rim Outlaw, option 2, pick A 2R]
  expect: {p1: {pool: [A 1MD]}}

- name: a yellow card that cannot be paid for earns no reroll
  p1: {play: [Outer Rim Outlaw], hand: [Y = yellow support cost 2], resources: 1}
  p2: {pool: [2RD]}
  steps:
    - p1: use Outer Rim Outlaw
  expect: {Y: in hand, p2: {pool: [2RD]}, next: p2}

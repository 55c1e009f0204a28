- name: the rerolled value removes an equal opposing die
  luck: [1RD]
  p1: {play: [P = character, Slave I], pool: [yellow 3RD, red 1R]}
  p2: {pool: [1MD, +1Sh, 2RD, "-"]}
  steps:
    - p1: [use Slave I, yes]
    - offers: [pick 1MD, pick +1Sh]
    - p1: pick 1MD
  expect:
    p2: {pool: 3}

- name: with no yellow die it does nothing, yet is no pass
  source: the FAQ
  passes: 1
  p1: {play: [P = character, Slave I]}
  p2: {pool: ["-"]}
  steps:
    - p1: use Slave I
  expect:
    round: 1
    next: p2
    p2: {pool: 1}

- name: a blank matches a special
  p1: {play: [Slave I], pool: [A = yellow 2RD]}
  p2: {pool: [Sp, 2RD]}
  luck: [A -]
  steps:
    - p1: [use Slave I, yes]
  expect: {p2: {pool: [2RD]}}

- name: a blank matches an opposing special, and never your own die
  p1: {play: [Ace = character, Slave I], pool: [Slave I 1R, Own = -]}
  p2: {pool: [Sp, 1RD]}
  luck: [Slave I -]
  steps:
    - p1: [use Slave I, yes]
  expect: {p1: {pool: 2}, p2: {pool: [1RD]}}

- name: a modifier's value matches, and the removal is optional
  p1: {play: [Pawn1 = character, Slave I], pool: [Slave I 1R]}
  p2: {pool: [+2MD, 1R]}
  luck: [2RD]
  steps:
    - p1: [use Slave I, "yes"]
  expect: {p2: {pool: [1R]}}

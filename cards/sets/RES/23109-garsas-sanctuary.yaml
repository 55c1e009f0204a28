- name: a right call turns another die to a low side
  p1: {battlefield: Sanctuary = 23109, play: [A = character die 1RD 2RD 3RD 1Sh 1R -], pool: [A -, 2F]}
  luck: [1RD]
  steps:
    - p1: [use Sanctuary, name ranged, pick 2F, "yes"]
    - offers: [side 1RD, side 2RD]
    - p1: side 2RD
  expect: {p1: {pool: [A 2RD, 1RD]}}

- name: a wrong call does not
  p1: {battlefield: Sanctuary = 23109, pool: [3MD, 2F]}
  luck: [1R]
  steps:
    - p1: [use Sanctuary, name ranged, pick 2F]
  expect: {next: p2}

- name: calling a blank lets an opposing die be blanked
  luck: ["-"]
  p1: {battlefield: Sanctuary = 23109, pool: [2F]}
  p2: {pool: [3RD]}
  steps:
    - p1: [use Sanctuary, name blank, pick 2F, yes]
  expect:
    p1: {pool: ["-"]}
    p2: {pool: ["-"]}

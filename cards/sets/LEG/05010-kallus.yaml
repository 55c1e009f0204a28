- name: ranged becomes melee
  p1: {play: [It = 05010], pool: [It 1RD]}
  steps:
    - p1: use It
    - offers: [side 1MD, side 3MD1]
    - p1: side 3MD1
  expect:
    p1: {pool: [It 3MD1]}

- name: melee becomes ranged
  p1: {play: [It = 05010], pool: [It 1MD]}
  steps:
    - p1: use It
    - offers: [side 1RD, side 2RD]
    - p1: side 2RD
  expect:
    p1: {pool: [It 2RD]}

- name: only one of an elite pair turns
  p1: {play: [Kallus (elite)], pool: [Kallus 1RD, Kallus 2RD]}
  steps:
    - p1: [use Kallus, pick Kallus 1RD]
    - offers: [side 1MD, side 3MD1]
    - p1: side 3MD1
  expect: {p1: {pool: [Kallus 3MD1, Kallus 2RD]}}

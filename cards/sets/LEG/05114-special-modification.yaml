- name: a support is repaired
  p1: {play: [A = character (damage 3), Tank = support (damage 4)], hand: [Special Modification], resources: 1}
  steps:
    - p1: [play Special Modification, option 1]
  expect:
    Tank: damage 1
    A: damage 3

- name: or any support die is turned
  p1: {pool: [character 2F], hand: [Special Modification], resources: 1}
  p2: {pool: [A = support 3RD]}
  steps:
    - p1: [play Special Modification, option 2, side 1Sh]
  expect:
    p2: {pool: [A 1Sh]}

- name: a support with less than three damage loses what it has
  p1: {play: [A = character, Tank = support (damage 2)], hand: [It = 05114], resources: 1}
  steps:
    - p1: [play It, option 1]
  expect:
    Tank: damage 0

- name: a die of an upgrade on a support is no support die
  p1: {play: [S = support die 1RD 2RD 3RD 1Sh 1R -, M = upgrade mod die 1RD 2RD 3RD 1Sh 1R - (on S)], pool: [S -, M -], hand: [It = 05114], resources: 1}
  steps:
    - p1: [play It, option 2, side 3RD]
  expect: {p1: {pool: [S 3RD, M -]}}

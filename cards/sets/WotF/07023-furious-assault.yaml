- name: one character's weapon dice are rolled in
  luck: [1R, 1R]
  p1: {play: [A = red character, B = red character, Gun = upgrade weapon die 1RD 2RD 3MD 1Sh 1R - (on A), Axe = upgrade weapon die 1RD 2RD 3MD 1Sh 1R - (on A), Hat = upgrade die 1RD 2RD 3MD 1Sh 1R - (on A), Bow = upgrade weapon die 1RD 2RD 3MD 1Sh 1R - (on B)], hand: [Furious Assault], resources: 9}
  steps:
    - p1: [play Furious Assault, pick A]
  expect:
    p1: {pool: [Gun 1R, Axe 1R]}

- name: one red character is not enough
  p1: {play: [A = red character, Gun = upgrade weapon die 1RD 2RD 3MD 1Sh 1R - (on A)], hand: [Furious Assault], resources: 9}
  steps:
    - p1: play Furious Assault
  expect:
    p1: {pool: []}

- name: the character must have a weapon die to roll, if any has
  source: Part 7, Abilities
  luck: [1R]
  p1: {play: [A = red character, B = red character, Gun = upgrade weapon die 1RD 2RD 3MD 1Sh 1R - (on A)], hand: [Furious Assault], resources: 2}
  steps:
    - p1: play Furious Assault
  expect:
    p1: {pool: [Gun 1R]}

- name: Grievous alone will do, and a weapon die in the pool is not rerolled
  p1:
    play:
      - Boss = 01003
      - Axe = upgrade weapon die 1MD 2MD 1F 1Sh 1R - (on Boss)
      - Gun = upgrade weapon die 1RD 2RD 1F 1Sh 1R - (on Boss)
    pool: [Axe 2MD]
    hand: [Furious Assault]
    resources: 2
  luck: [Gun 2RD]
  steps:
    - p1: play Furious Assault
  expect: {Boss: ready, p1: {pool: [Axe 2MD, Gun 2RD]}}

- name: played, it buys another ability's die
  p1: {play: [A = character, Push = upgrade ability die 1RD 2RD 3RD 1Sh 1R - (on A)], hand: [Teachings = 23054], resources: 3, replaced: true}
  luck: [3RD]
  steps:
    - p1: [play Teachings, "yes", option 2, pick Push die]
  expect: {p1: {pool: [Push 3RD], resources: 0}}

- name: redeployed, it rolls itself
  p1: {play: [A = character (damage 9), B = character, Teachings = 23054 (on A)]}
  p2: {pool: [1RD]}
  turn: p2
  luck: [1F]
  steps:
    - p2: [resolve 1RD, pick A]
    - p1: ["yes", "yes", option 1]
  expect: {Teachings: on B, p1: {pool: [Teachings 1F]}}

- name: discarded for the limit, it has no attached character whose ability die could be rolled
  p1: {play: [A = character, X = upgrade ability die 1MD 2RD 3ID 1Sh 1R - (on A), Y = upgrade (on A), Z = upgrade (on A)], hand: [It = 23054], resources: 3, replaced: true}
  steps:
    - p1: [play It, pick It]
  expect: {It: in discard, next: p2}

- name: moved to a support, it rolls nothing
  p1:
    play: [A = blue character, Teachings = 23054 (on A), Vergence = 23090, Old = blue upgrade ability (on Vergence)]
    pool: [Vergence Sp]
  steps:
    - p1: [resolve Vergence Sp, yes, pick Old]
  expect:
    Teachings: on Vergence
    p1: {pool: []}
    next: p2

- name: with its own die unable to roll, a resource still rolls another
  luck: [3RD]
  p1: {play: [A = character, Push = upgrade ability die 1RD 2RD 3RD 1Sh 1R - (on A), "Lock = support; ongoing: you.dice blue cannot be rolled"], hand: [Teachings = 23054], resources: 3, replaced: true}
  steps:
    - p1: [play Teachings, yes, option 2]
  expect:
    p1: {pool: [Push 3RD], resources: 0}

- name: five symbols buy upgrades
  p1: {play: [A = character, It = 11121], pool: [2MD, 1Sh, 1R, Sp, "-", 2RD], hand: [U = upgrade cost 4], discard: [V = upgrade cost 5]}
  p2: {play: [B = character]}
  steps:
    - p1: [use It, pick 2MD, pick 1Sh, pick 1R, pick Sp, "yes", pick U, "yes"]
  expect:
    U: on A
    V: on A
    p1: {pool: [2RD]}
    It: in discard

- name: four buy nothing
  p1: {play: [A = character, It = 11121], pool: [2MD, 1Sh, 1R, Sp], hand: [U = upgrade cost 4]}
  p2: {play: [B = character]}
  steps:
    - p1: [use It, pick 2MD, pick 1Sh, pick 1R]
  expect:
    U: in hand
    p1: {pool: []}
    next: p2

- name: the upgrades arrive in the order chosen
  p1: {play: [A = blue character, It = 11121, X = upgrade (on A), Y = upgrade (on A)], pool: [2MD, 1Sh, 1R, Sp, "-"], hand: [U = upgrade cost 4, V = upgrade cost 5, "Belt = upgrade cost 1; ongoing: host gets +2 upgrade-limit"], replaced: true}
  steps:
    - p1: [use It, pick 2MD, pick 1Sh, pick 1R, pick Sp, "yes", pick Belt, "yes", pick U, "yes"]
  expect: {U: on A, V: on A, Belt: on A, X: on A, Y: on A}

- name: its queued action does not discard it from the hand
  script: |
    card X1 "Fumble"
      event cost 0
      play:
        use the action of you.supports
        return you.supports to hand
  p1: {play: [A = character, It = 11121], hand: [Fumble]}
  steps:
    - p1: play Fumble
  expect: {It: in hand}

- name: a modifier counts for its symbol, and an event in the discard pile is not played
  p1: {play: [A = character, It = 11121], pool: [+2MD, 1Sh, 1R, Sp, "-"], discard: [V = upgrade cost 5, E = event]}
  steps:
    - p1: [use It, pick +2MD, pick 1Sh, pick 1R, pick Sp, "yes"]
  expect: {V: on A, E: in discard, p1: {pool: []}, next: p2}

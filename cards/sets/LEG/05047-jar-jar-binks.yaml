- name: every die with a symbol that he lacks is rerolled
  luck: [1R, 1Sh, 1Sh]
  p1: {play: [Jar Jar Binks], pool: [2R, 3RD]}
  p2: {pool: [3R, 3MD]}
  steps:
    - p1: activate Jar Jar Binks
  expect:
    p1: {pool: [Jar Jar Binks 1R, 2R, 1Sh]}
    p2: {pool: [3R, 1Sh]}

- name: an opponent activates him with a card action
  source: its clarification
  turn: p2
  p1: {play: [Jar Jar Binks, "Spy = support; after opponents act if action == card-action: gain 1 resource"]}
  steps:
    - p2: use Jar Jar Binks
  expect:
    Jar Jar Binks: exhausted
    p1: {pool: 1, resources: 1}
    next: p1

- name: with none of his dice left in a pool all are rerolled
  source: its clarification
  luck: [1R, 1Sh]
  p1: {play: [Jar Jar Binks, Hands = 02150 (on Jar Jar Binks)]}
  p2: {pool: [3R]}
  steps:
    - p1: [activate Jar Jar Binks, ability Hands, yes]
  expect:
    p2: {pool: [1Sh]}

- name: an opponent forces him, and every other symbol is rerolled
  p1: {pool: [A = 2RD, B = +2R]}
  p2: {play: [It = 05047], pool: [C = 2F]}
  luck: [It 1R, A 1Sh, C 1MD]
  steps:
    - p1: use It
  expect: {It: exhausted, p1: {pool: [A 1Sh, B +2R]}, p2: {pool: [It 1R, C 1MD]}}

- name: an opponent who activates him rerolls nothing
  p1: {hand: [Mud = 16057], resources: 1, play: [A = character (exhausted)], pool: [3F]}
  p2: {play: [It = 05047]}
  steps:
    - p1: play Mud
  expect: {It: exhausted, p1: {pool: [3F]}}

- name: with none of his dice in a pool, even a side without a symbol is rerolled
  source: Card clarifications, Jar Jar Binks
  p1: {play: ["Jar = 05047", "Trap = support; after any die character is rolled: remove that"]}
  p2: {play: [Lure = 02016 (on B), B = character], pool: [Lure +2*]}
  luck: [Lure -]
  steps:
    - p1: [activate Jar, ability Trap]
  expect:
    p2: {pool: [Lure -]}

- name: both dice of an elite one keep their symbols, but his upgrade's die does not
  p1: {play: [It = 05047 (elite), Gun = upgrade die 1RD 2RD 3RD 1Sh 1R - (on It)]}
  p2: {pool: [A = 2Dr, B = 2R, C = 2RD]}
  luck: [It 1Dr, It 1R, Gun 3RD, Gun 1Sh, C 1MD]
  steps:
    - p1: activate It
  expect: {p1: {pool: [It 1Dr, It 1R, Gun 1Sh]}, p2: {pool: [A 2Dr, B 2R, C 1MD]}}

- name: the reprint can be forced by a third player, and rerolls blanks in every pool
  p1: {pool: [A = -]}
  p2: {pool: [B = -]}
  p3: {play: [It = 20292]}
  luck: [It 1R, A 1MD, B 1Sh]
  steps:
    - p1: use It
  expect: {p1: {pool: [A 1MD]}, p2: {pool: [B 1Sh]}, p3: {pool: [It 1R]}, next: p2}

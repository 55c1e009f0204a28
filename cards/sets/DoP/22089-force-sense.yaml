- name: playing it may remove a die
  p1: {hand: [Force Sense], resources: 4, play: [Monk = blue character]}
  p2: {pool: [2RD]}
  steps:
    - p1: [play Force Sense, yes]
  expect:
    p2: {pool: []}

- name: the special spends an opposing die as a reroll, and may stay
  luck: [1Sh, 2R]
  p1: {play: [Monk = blue character, Force Sense (on Monk)], pool: [Force Sense Sp]}
  p2: {pool: [1RD, +2MD]}
  steps:
    - p1: [resolve Force Sense Sp, pick +2MD, yes]
  expect:
    Force Sense: exhausted
    p1: {pool: [Force Sense 2R]}
    p2: {pool: [1Sh]}

- name: it needs a blue host
  p1: {hand: [Force Sense], resources: 4}
  steps:
    - lacks: [play Force Sense]

- name: a die that cannot be rerolled is not kept
  p1: {play: [Monk = blue character, Force Sense (on Monk), "Ban = support; ongoing: dice cannot be rerolled"], pool: [Force Sense Sp]}
  steps:
    - p1: [resolve Force Sense Sp, yes]
  expect: {p1: {pool: []}}

- name: the special cannot spend a modifier or a die whose cost cannot be paid
  p1: {play: [A = blue character, Sense = 22089 (on A)], pool: [Sense Sp]}
  p2: {pool: [+2RD, 3MD1, 1R, 2Sh], resources: 3}
  steps:
    - p1: resolve Sense Sp
    - offers: [resolve 1R as reroll, resolve 2Sh as reroll]

- name: the special can spend an opposing special
  p1: {play: [A = blue character, Sense = 22089 (on A)], pool: [Sense Sp]}
  p2: {play: [Kylo = 01011], pool: [Kylo Sp]}
  steps:
    - p1: [resolve Sense Sp, "no"]
  expect: {p2: {pool: []}}

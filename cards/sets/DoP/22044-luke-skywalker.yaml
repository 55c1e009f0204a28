- name: his own damage lets him turn an opposing die
  luck: [2MD]
  p1: {play: [Luke Skywalker]}
  p2: {pool: [2R]}
  steps:
    - p1: [activate Luke Skywalker, side 1Sh]
  expect:
    p2: {pool: [1Sh]}

- name: with no damage showing nothing turns
  luck: [1R]
  p1: {play: [Luke Skywalker]}
  p2: {pool: [2R]}
  steps:
    - p1: activate Luke Skywalker
  expect:
    next: p2

- name: an upgrade pays for damage, and the die may stay
  luck: [2F]
  p1: {play: [Luke Skywalker, Robe = upgrade (on Luke Skywalker)], pool: [Luke Skywalker Sp]}
  steps:
    - p1: [resolve Luke Skywalker Sp, option 1, pick Pawn2, yes]
  expect:
    Robe: exhausted
    Pawn2: damage 2
    p1: {pool: [Luke Skywalker 2F]}

- name: or for shields
  p1: {play: [Luke Skywalker, Robe = upgrade (on Luke Skywalker)], pool: [Luke Skywalker Sp]}
  steps:
    - p1: [resolve Luke Skywalker Sp, option 2, pick Luke Skywalker, no]
  expect:
    Luke Skywalker: shields 2
    p1: {pool: []}

- name: the reroll needs no upgrade
  p1: {play: [Luke Skywalker], pool: [Luke Skywalker Sp]}
  steps:
    - p1: [resolve Luke Skywalker Sp, yes]
  expect:
    p1: {pool: 1}

- name: a die that cannot be rerolled is not kept
  p1: {play: [Luke Skywalker, "Ban = support; ongoing: dice cannot be rerolled"], pool: [Luke Skywalker Sp]}
  steps:
    - p1: resolve Luke Skywalker Sp
  expect: {p1: {pool: []}, next: p2}

- name: an opposing indirect modifier is damage enough
  p1: {play: [Luke = 22044]}
  p2: {pool: [+2ID]}
  luck: [1R]
  steps:
    - p1: [activate Luke, side 1Sh]
  expect: {p2: {pool: [1Sh]}}

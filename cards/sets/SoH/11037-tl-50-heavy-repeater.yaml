- name: a trooper turns it to the special, which rerolls
  luck: [2RD]
  p1: {play: [A = character trooper, Repeater = 11037 (on A)], pool: [Repeater 1Dc]}
  p2: {claimed: true}
  steps:
    - p1: [use Repeater, side Sp, resolve Repeater Sp]
  expect: {Pawn2: damage 1, p1: {pool: [Repeater 2RD]}}

- name: others cannot turn it
  p1: {play: [A = character, Repeater = 11037 (on A)], pool: [Repeater 1Dc]}
  steps:
    - p1: use Repeater
  expect: {p1: {pool: [Repeater 1Dc]}, next: p2}

- name: a die that cannot be rerolled leaves the pool
  p1: {play: [It = 11037 (on Pawn1), "Jam = support; ongoing: dice cannot be rerolled"], pool: [It Sp]}
  steps:
    - p1: resolve It Sp
  expect:
    Pawn2: damage 1
    p1: {pool: []}

- name: with two dice it turns only one
  p1: {play: [A = character trooper, Gun = 11037 (elite on A)], pool: [Gun 1Dc, Gun 2RD]}
  steps:
    - p1: [use Gun, pick Gun 1Dc, side Sp]
  expect: {p1: {pool: [Gun Sp, Gun 2RD]}}

- name: a special that rerolls into itself is not resolved again
  luck: [Sp]
  p1: {play: [A = character, Gun = 11037 (on A)], pool: [Gun Sp]}
  steps:
    - p1: resolve Gun Sp
  expect: {Pawn2: damage 1, p1: {pool: [Gun Sp]}, next: p2}

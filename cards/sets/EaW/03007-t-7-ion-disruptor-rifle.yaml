- name: needs Red
  p1: {hand: [It = 03007], resources: 5, play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - lacks: [play It]

- name: steps up by one
  p1: {pool: [It 2RD], hand: [E = event], play: [A = character, It = 03007 (on A)]}
  p2: {play: [B = character]}
  steps:
    - p1: [use It]
  expect:
    p1: {pool: [It 3RD]}
    E: in discard

- name: of two dice, it turns the one that can go higher
  p1: {play: [A = character, It = 03007 (elite on A)], pool: [It 1RD, It 5RD1], hand: [Filler]}
  steps:
    - p1: use It
  expect: {p1: {pool: [It 2RD, It 5RD1]}}

- name: it steps up by one while Qui-Gon raises every side
  p1: {play: [Qui = 08058 (shields 3), It = 03007 (on Qui)], pool: [It 2RD], hand: [Filler]}
  steps:
    - p1: use It
    - p2: pass
    - p1: [resolve It 4RD, pick Pawn2]
  expect: {Pawn2: damage 4}

- name: a blank goes to the side of 1
  p1: {play: [A = character, It = 03007 (on A)], pool: [It -], hand: [Filler]}
  steps:
    - p1: use It
  expect: {p1: {pool: [It 1RD]}}

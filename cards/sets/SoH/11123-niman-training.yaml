- name: needs a Blue character
  p1: {hand: [It = 11123], resources: 1, play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - lacks: [play It]

- name: trades itself for the mastery
  p1: {play: [A = blue character, X = blue character, It = 11123 (on A)], pool: [It Sp], discard: [N = 11122]}
  p2: {pool: [upgrade 2RD], play: [B = character]}
  steps:
    - p1: [resolve It Sp, pick 2RD, side 1R, "yes", side 1Sh]
  expect:
    N: on A
    It: in discard
    p2: {pool: [1Sh]}

- name: the mastery comes from the discard pile onto the same character only
  p1: {play: [A = blue character, B = blue character, It = 11123 (on A)], pool: [It Sp], discard: [Form = 11122]}
  steps:
    - p1: [resolve It Sp, side 1R, "yes"]
  expect: {Form: on A, It: in discard, next: p2}

- name: on a support that stands in for a character, the mastery takes its place
  p1: {play: [A = blue character, Well = 23090, It = 11123 (on Well)], pool: [It Sp], hand: [Form = 11122]}
  steps:
    - p1: [resolve It Sp, side 1R, "yes"]
  expect: {Form: on Well, It: in discard}

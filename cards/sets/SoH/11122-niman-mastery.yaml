- name: playing it turns a die
  p1: {hand: [It = 11122], resources: 2, play: [A = character, X = blue character], pool: [support 3MD]}
  p2: {pool: [upgrade 2RD], play: [B = character]}
  steps:
    - p1: [play It, side 1R]
  expect:
    It: on X
    p2: {pool: [1R]}

- name: a second form must go
  p1: {hand: [It = 11122], resources: 2, play: [A = character, X = blue character, F = upgrade form cost 0 (on X)]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It, done, pick F]
  expect:
    F: in discard

- name: the special turns one of each
  p1: {play: [A = character, It = 11122 (on A)], pool: [It Sp, character 3MD]}
  p2: {pool: [upgrade 2RD], play: [B = character]}
  steps:
    - p1: [resolve It Sp, side 1R, pick 2RD, side 1Sh]
  expect:
    p1: {pool: [1R]}
    p2: {pool: [1Sh]}

- name: with no character die the special still turns an upgrade die
  p1: {play: [A = blue character, It = 11122 (on A)], pool: [It Sp]}
  p2: {pool: [U = upgrade 3RD, support 2RD]}
  steps:
    - p1: [resolve It Sp, pick U 3RD, side -]
  expect: {p2: {pool: [U -, 2RD]}}

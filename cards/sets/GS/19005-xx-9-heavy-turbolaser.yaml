- name: the special removes either player's support die that shows damage
  p1: {play: [XX-9 Heavy Turbolaser], pool: [XX-9 Heavy Turbolaser Sp, support 1MD]}
  p2: {pool: [support +2RD, support 2ID, support 1R, character 3RD]}
  steps:
    - p1: resolve XX-9 Heavy Turbolaser Sp
    - offers: [pick 1MD, pick +2RD, pick 2ID]
    - p1: pick 2ID
  expect:
    p2: {pool: [+2RD, 1R, 3RD]}

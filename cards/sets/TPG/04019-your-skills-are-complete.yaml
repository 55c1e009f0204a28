- name: an upgrade die is blanked
  p1: {hand: [Your Skills Are Complete]}
  p2: {pool: [B = upgrade 2MD, character 2RD]}
  steps:
    - p1: [play Your Skills Are Complete]
  expect: {p2: {pool: [B -, 2RD]}}

- name: your own upgrade die can be turned, but not one without a blank
  p1: {play: [A = character, U = upgrade die 1MD 1RD 1Sh 1R 1F - (on A)], pool: [U 1MD], hand: ["04019"]}
  p2: {play: [B = character die 1MD 1RD 1Sh 1R 1F -, V = upgrade die 1MD 1RD 1Sh 1R 1F 2F (on B)], pool: [B 1MD, V 1MD]}
  steps:
    - p1: play Your Skills Are Complete
  expect:
    p1: {pool: [U -]}
    p2: {pool: [B 1MD, V 1MD]}

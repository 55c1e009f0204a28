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

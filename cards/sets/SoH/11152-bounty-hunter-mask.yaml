- name: health and a subtype
  p1: {hand: [It = 11152], play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    A: health 11 bounty-hunter

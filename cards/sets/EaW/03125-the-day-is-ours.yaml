- name: takes it from a claimer
  p1: {play: [A = character], hand: [It = 03125], resources: 5}
  p2: {claimed: true, play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    battlefield: p1
    round: 2

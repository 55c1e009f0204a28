- name: one off a dear Blue card
  p1: {hand: [It = 03101, S = blue support cost 3, T = blue support cost 2, V = support cost 3], play: [A = character], resources: 5}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    S: in play
    p1: {resources: 3}

- name: only Blue cards of three or more that can be paid for are offered
  p1: {hand: [03101, A = blue event cost 3, B = blue support cost 3, C = blue support cost 2, D = red support cost 3, E = blue support cost 4], resources: 2}
  steps:
    - p1: play Reaping The Crystal
    - offers: [pick A, pick B]

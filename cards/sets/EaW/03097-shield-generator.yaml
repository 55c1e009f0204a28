- name: takes the blow
  p1: {play: [A = character, S = support cost 0, It = 03097]}
  p2: {hand: [Rend], play: [B = character]}
  steps:
    - p1: [pass]
    - p2: [play Rend]
    - p1: [yes]
  expect:
    S: in play
    It: in discard

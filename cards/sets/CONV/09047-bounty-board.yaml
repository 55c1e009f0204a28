- name: a bounty is fetched
  p1: {play: [A = character, It = 09047], deck: [X = downgrade, Y = downgrade bounty]}
  steps:
    - p1: use It
    - offers: [done, pick Y]
    - p1: pick Y
  expect:
    p1: {hand: [Y]}
    p2: {sees: [Y]}
    It: exhausted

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

- name: the bounty is revealed, and the board is spent
  p1: {play: [B = 09047], deck: [M = downgrade bounty, H = support bounty-hunter]}
  steps:
    - p1: use B
    - offers: [pick M, done]
    - p1: pick M
    - p2: pass
    - lacks: [use B]
  expect: {B: exhausted, p1: {hand: [M]}, p2: {sees: [M]}}

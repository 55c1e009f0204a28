- name: only a support with a token can go
  p1: {play: [A = support (damage 1)], hand: [Sebulba Always Wins], resources: 9}
  p2: {play: [B = support (resources 1), C = support]}
  steps:
    - p1: play Sebulba Always Wins
    - offers: [pick A, pick B]
    - p1: pick B
  expect:
    B: in discard

- name: only a support with a token can go
  p1: {play: [A = support (damage 1)], hand: [Sebulba Always Wins], resources: 9}
  p2: {play: [B = support (resources 1), C = support]}
  steps:
    - p1: play Sebulba Always Wins
    - offers: [pick A, pick B]
    - p1: pick B
  expect:
    B: in discard

- name: any token counts, on either side
  p1: {play: [A = character (shields 1), Mine = support (damage 1)], hand: ["07047"], resources: 2}
  p2: {play: [B = character, Bank = support (resources 1), Wall = support (shields 1), Bare = support]}
  steps:
    - p1: play Sebulba Always Wins
    - offers: [pick Mine, pick Bank, pick Wall]

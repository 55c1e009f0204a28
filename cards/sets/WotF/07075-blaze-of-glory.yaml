- name: the activated character takes the removed damage
  p1: {play: [A = character die 1RD 2RD 3MD 1Sh 1R -], hand: [Blaze of Glory], resources: 9}
  p2: {pool: [2RD, 1R, +3MD]}
  steps:
    - p1: play Blaze of Glory
    - offers: [pick 2RD, pick +3MD, done]
    - p1: [pick 2RD, pick +3MD]
  expect:
    A: exhausted damage 5
    p2: {pool: [1R]}

- name: no activation removes nothing
  p1: {play: [A = character die 1RD 2RD 3MD 1Sh 1R - (exhausted)], hand: [Blaze of Glory], resources: 9}
  p2: {pool: [2RD]}
  steps:
    - p1: play Blaze of Glory
  expect:
    p2: {pool: 1}
    next: p2

- name: modifiers count, and shields block the sum
  p1: {play: [A = character (shields 1)], hand: [It = 07075], resources: 1}
  p2: {pool: [+2RD, 1ID, 2Sh]}
  steps:
    - p1: [play It, pick +2RD, pick 1ID]
  expect: {A: damage 2 shields 0 exhausted, p2: {pool: [2Sh]}}

- name: dice worth X count what they showed
  p1: {play: [A = character], hand: [It = 07075], resources: 1}
  p2: {play: [D = 03013 (on Pawn2), E = 03013 (on Pawn2)], pool: [D XMD, E XMD]}
  steps:
    - p1: [play It, pick D XMD, pick E XMD]
  expect: {A: damage 4}

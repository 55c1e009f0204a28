- name: two blue character melee dice go past shields
  p1:
    hand: [Twin Strike]
    pool: [blue character 1MD, blue character 2MD, blue character 3MD, blue upgrade 4MD, red character 5MD, blue character 2RD]
  p2: {play: [Foe = character (shields 3)]}
  steps:
    - p1: play Twin Strike
    - offers: [resolve 1MD, resolve 2MD, resolve 3MD, done]
    - p1: [resolve 3MD, pick Foe, resolve 2MD, pick Foe]
  expect:
    Foe: damage 5 shields 3
    p1: {pool: 4}
    next: p2

- name: a modifier must qualify too, and counts as one of the two
  p1: {hand: [Twin Strike], pool: [blue character 1MD, blue character 2MD, blue character +2MD, blue upgrade +3MD]}
  p2: {play: [Foe = character (shields 3)]}
  steps:
    - p1: [play Twin Strike, resolve 2MD]
    - offers: [pick +2MD, done]
    - p1: [pick +2MD, pick Foe]
  expect:
    Foe: damage 4 shields 3
    next: p2

- name: it can stop at one
  p1: {hand: [Twin Strike], pool: [blue character 1MD, blue character 2MD]}
  steps:
    - p1: [play Twin Strike, resolve 2MD, pick Pawn2, done]
  expect:
    p1: {pool: [1MD]}

- name: no die need be resolved, and upgrade dice and other colours cannot be
  p1: {hand: [Twin Strike], pool: [blue character 1MD, blue upgrade 2MD, red character 3MD, blue character 2RD]}
  steps:
    - p1: play Twin Strike
    - offers: [done, resolve 1MD]

- name: the reprint sends two dice past shields to different characters
  p1: {hand: [It = 20184], pool: [X = blue character 2MD, Y = blue character 3MD, blue upgrade 1MD]}
  p2: {play: [A = character (shields 1), B = character (shields 1)]}
  steps:
    - p1: [play It, resolve X 2MD, pick A, resolve Y 3MD, pick B]
  expect: {A: damage 2 shields 1, B: damage 3 shields 1, next: p2}

- name: a blank deals 2 past shields
  p1: {play: [Ace = blue character, Power of the Dark Side], pool: [2RD, 2MD]}
  p2: {play: [Foe = character (shields 2)], pool: [3RD]}
  luck: ["-"]
  steps:
    - p1: use Power of the Dark Side
    - offers: [pick 2RD, pick 2MD]
    - p1: pick 2RD
    - offers: [pick Ace, pick Foe]
    - p1: pick Foe
  expect:
    Foe: damage 2 shields 2
    Power of the Dark Side: exhausted
    p1: {pool: ["-", 2MD]}

- name: any other side deals nothing, though another die is blank
  p1: {play: [Ace = blue character, Power of the Dark Side], pool: [2RD, "-"]}
  luck: [1R]
  steps:
    - p1: [use Power of the Dark Side, pick 2RD]
    - p2: pass
    - lacks: [use Power of the Dark Side]
  expect:
    Pawn2: damage 0
    p1: {pool: [1R, "-"]}

- name: a blank that rolls a blank again deals the damage
  p1: {play: [A = character, It = 01089], pool: ["-"]}
  p2: {pool: [2RD]}
  luck: ["-"]
  steps:
    - p1: [use It, pick A]
  expect:
    A: damage 2

- name: a blank that cannot be rerolled deals nothing
  p1: {play: [A = character, It = 01089, "Lock = support; ongoing: dice cannot be rerolled"], pool: ["-"]}
  steps:
    - p1: use It
  expect:
    It: exhausted
    next: p2

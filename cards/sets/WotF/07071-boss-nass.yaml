- name: only the Gungan's character dice count
  luck: ["-", "-", "-"]
  p1: {play: [Boss Nass (elite), Gun = upgrade die 1RD 2RD 3MD 1Sh 1R - (on Boss Nass)]}
  steps:
    - p1: [activate Boss Nass, yes]
  expect:
    Pawn2: damage 2

- name: other characters do not
  luck: ["-"]
  p1: {play: [Boss Nass, A = character die 1RD 2RD 3MD 1Sh 1R -]}
  steps:
    - p1: activate A
  expect:
    Pawn2: damage 0
    next: p2

- name: a blank counts though its Gungan was defeated meanwhile
  luck: ["-"]
  p1: {play: [Boss Nass (exhausted), A = gungan character die 1RD 2RD 3MD 1Sh 1R - (damage 9)], hand: ["07075"], resources: 1}
  p2: {pool: [2RD]}
  steps:
    - p1: [play Blaze of Glory, pick 2RD, yes]
  expect:
    A: defeated
    Pawn2: damage 1

- name: his own two blanks count, and an opponent's Gungan does not
  p1: {play: [It = 07071 (elite)]}
  p2: {play: [G = character gungan die 1RD 1MD 1R 1Sh 1F -]}
  luck: [It -, It -, G -]
  steps:
    - p1: [activate It, "yes"]
    - p2: activate G
  expect: {G: damage 2, It: damage 0, next: p1}

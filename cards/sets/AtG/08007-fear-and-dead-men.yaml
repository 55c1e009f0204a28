- name: a melee die hits every enemy at no cost
  p1: {pool: [3MD1, 2RD], hand: [Fear and Dead Men], resources: 9}
  p2: {play: [A = character, B = character]}
  steps:
    - p1: play Fear and Dead Men
  expect:
    A: damage 3
    B: damage 3
    p1: {resources: 7}

- name: an opponent with no characters left cannot be chosen
  source: part 7, resolving as much as possible
  alliances: true
  turn: p2
  p1: {hand: [It = 08007], pool: [2MD], resources: 2}
  p2: {pool: [2RD]}
  p3: {play: [Last = character (damage 9)]}
  steps:
    - p2: [resolve 2RD, pick Last]
    - p4: pass
    - p1: play It
  expect: {Pawn4: damage 2}

- name: Babu Frik is spared by a vehicle die, and his team-mate is not
  p1: {hand: [Fear and Dead Men], resources: 2, play: [Tank = vehicle support die 3MD1 1RD 1F 1Sh 1R -], pool: [Tank 3MD1, +2MD]}
  p2: {play: [Babu = 14049, B = character (shields 1)]}
  steps:
    - p1: play Fear and Dead Men
  expect: {Babu: damage 0, B: damage 2, p1: {pool: [+2MD]}}

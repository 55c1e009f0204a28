- name: deals one for each yellow die given up, whatever it shows
  p1: {hand: [Fight Dirty], resources: 1, pool: [yellow 3RD, yellow +2MD, yellow 1R, red 2RD]}
  p2: {pool: [yellow 1Sh]}
  steps:
    - p1: play Fight Dirty
    - offers: [done, pick 3RD, pick +2MD, pick 1R]
    - p1: [pick 3RD, pick +2MD, done, pick Pawn2]
  expect:
    Pawn2: damage 2
    p1: {pool: [1R, 2RD]}

- name: only your yellow dice count, blanks too
  p1: {hand: [It = 01095], resources: 1, pool: [A = yellow support 1R, B = yellow support -, C = red support 1R]}
  p2: {pool: [yellow support 2RD]}
  steps:
    - p1: play It
    - offers: [pick A 1R, pick B -, done]
    - p1: [pick A 1R, pick B -, pick Pawn2]
  expect: {Pawn2: damage 2}

- name: an opponent's yellow die is out of reach, and the damage may hit your own
  p1: {pool: [Y = yellow +2RD, Z = yellow 1R], hand: [It = 01095], resources: 1}
  p2: {pool: [W = yellow 1MD]}
  steps:
    - p1: play It
    - offers: [pick Y +2RD, pick Z 1R, done]
    - p1: [pick Y +2RD, done, pick Pawn1]
  expect: {Pawn1: damage 1, p1: {pool: 1}}

- name: a resource for each piloted vehicle turns that many dice, of either player
  p1:
    play: [Jet = support vehicle, Bus = support vehicle, Van = support vehicle, Ace = character (piloting Jet), Mate = character (piloting Bus)]
    hand: [Accelerate To Attack Speed]
    resources: 3
    pool: [A = 2R]
  p2: {pool: [B = 3RD, C = 2RD]}
  steps:
    - p1: play Accelerate To Attack Speed
    - offers: [number 0, number 1, number 2]
    - p1: [number 2, pick A 2R, pick B 3RD, side 1RD, side -]
  expect:
    p1: {resources: 1, pool: [A 1RD]}
    p2: {pool: [B -, C 2RD]}

- name: two pilots in one vehicle count once
  p1:
    play: [Jet = support vehicle, Ace = character (piloting Jet), Mate = character (piloting Jet)]
    hand: [Accelerate To Attack Speed]
    resources: 3
    pool: [2R, 1Sh]
  steps:
    - p1: play Accelerate To Attack Speed
    - offers: [number 0, number 1]
    - p1: number 0
  expect:
    p1: {resources: 3, pool: [2R, 1Sh]}
    next: p2

- name: without resources nothing turns
  p1: {play: [Jet = support vehicle, Ace = character (piloting Jet)], hand: [Accelerate To Attack Speed], pool: [2R]}
  steps:
    - p1: play Accelerate To Attack Speed
  expect:
    p1: {pool: [2R]}
    next: p2

- name: an opponent's piloted vehicle is not spotted
  p1: {hand: [It = 19030], resources: 2, pool: [1R]}
  p2: {play: [Ship = support vehicle die 1RD 2MD 1F 1Sh 1R -, B = character (piloting Ship)]}
  steps:
    - p1: play It
  expect: {p1: {resources: 2, pool: [1R]}, next: p2}

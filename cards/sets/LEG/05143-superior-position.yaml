- name: with the battlefield any die is removed
  p1: {battlefield: Field = battlefield, pool: [1R], hand: [Superior Position], resources: 1}
  p2: {pool: [2MD]}
  steps:
    - p1: play Superior Position
    - offers: [pick 1R, pick 2MD]
    - p1: pick 2MD
  expect:
    p2: {pool: []}

- name: not without it
  p1: {hand: [Superior Position], resources: 1}
  p2: {battlefield: Field = battlefield}
  steps:
    - lacks: [play Superior Position]

- name: your own die must go if no other can
  p1: {battlefield: Petranaki Arena, hand: [It = 05143], resources: 1, pool: [1R]}
  p2: {play: [B = character, Ship = support vehicle die 1MD 2RD 3ID 1Sh 1R -, Hold = 18084 (on Ship)], pool: [Ship 1R]}
  steps:
    - p1: play It
  expect: {p1: {pool: 0}, p2: {pool: 1}}

- name: an eliminated player's battlefield, once switched, is still nobody's
  turn: p2
  script: |
    card X1 "Rout"
      event cost 0
      Ambush
      play:
        defeat characters villain
        switch the battlefield with you.aside battlefield
  p1: {play: [Foe = villain character], battlefield: Old = battlefield}
  p2: {hand: [Rout, It = 05143], resources: 2, aside: [New = battlefield]}
  p3: {}
  steps:
    - p2: play Rout
    - lacks: [play It]

- name: a die steps up and the event returns
  p1: {battlefield: F = battlefield, play: [V = support die 1RD 2MD 1F 1Sh 1R -], pool: [V 1R, 3R], hand: [Revised Order], resources: 1}
  steps:
    - p1: [play Revised Order, pick 3R]
  expect: {p1: {pool: [V 2MD, 3R], hand: [Revised Order]}}

- name: it stays spent without the battlefield
  p1: {play: [V = support die 1RD 2MD 1F 1Sh 1R -], pool: [V 1R], hand: [Revised Order], resources: 1}
  p2: {battlefield: F = battlefield}
  steps:
    - p1: [play Revised Order]
  expect: {p1: {hand: 0}}

- name: played from an opponent's hand, it cannot return to yours and is discarded
  p1: {hand: ["X = event cost 0; play: play one of opponent.hand"], battlefield: B = battlefield, resources: 1}
  p2: {hand: [It = 08126]}
  steps:
    - p1: play X
  expect: {It: in discard, p2: {hand: 0}}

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
  p2: {hand: [Rout, It = 08126], aside: [New = battlefield], resources: 2}
  p3: {}
  steps:
    - p2: play Rout
    - p2: play It
  expect: {It: in discard}

- name: a die whose sides are all raised steps up by one printed value
  p1: {battlefield: Field = battlefield, play: [Web = 02005], pool: [Web 1RD], hand: [Revised Order], resources: 1}
  steps:
    - p1: play Revised Order
    - offers: [side 2RD, side 2RD1, side 2Sh]

- name: a blank turns to a side of one
  p1: {battlefield: Field = battlefield, hand: [Revised Order], resources: 1}
  p2: {play: [A = character die 1RD 2RD 3RD 2R Sp -], pool: [A -]}
  steps:
    - p1: play Revised Order
  expect: {p2: {pool: [A 1RD]}, p1: {hand: [Revised Order]}}

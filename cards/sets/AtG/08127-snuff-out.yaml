- name: all damage goes
  p1: {battlefield: F = battlefield, pool: [1RD, 1R], hand: [Snuff Out], resources: 2}
  p2: {pool: [2ID, +1MD]}
  steps:
    - p1: [play Snuff Out]
  expect: {p1: {pool: [1R]}, p2: {pool: 0}}

- name: it needs the battlefield
  p1: {hand: [Snuff Out], resources: 2}
  p2: {battlefield: F = battlefield}
  steps:
    - lacks: [play Snuff Out]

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
  p2: {hand: [Rout, It = 08127], aside: [New = battlefield], resources: 2}
  p3: {}
  steps:
    - p2: play Rout
    - has: [claim]
    - lacks: [play It]

- name: modifiers go too, but dice that a TIE Pilot's die protects stay
  source: FAQ, TIE Pilot and Dodge
  p1: {battlefield: Field = battlefield, hand: [It = 08127], resources: 2, pool: [+1ID, 1R]}
  p2: {play: [T = 02004], pool: [T +1RD, 3RD, +2MD]}
  steps:
    - p1: play It
  expect: {p1: {pool: [1R]}, p2: {pool: [3RD]}}

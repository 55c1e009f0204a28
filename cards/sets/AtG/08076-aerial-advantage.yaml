- name: all three spots
  p1: {battlefield: F = battlefield, play: [A = red character, V = support vehicle, M = upgrade mod (on V)], hand: [Aerial Advantage], resources: 1}
  p2: {pool: [B = 2R, C = 3R]}
  steps:
    - p1: [play Aerial Advantage, pick B 2R, side 1MD, yes, pick C 3R]
    - expect: {p2: {pool: [B 1MD]}}
    - p1: [yes, option 2]
  expect: {p2: {pool: 0}}

- name: no spots do nothing
  p1: {battlefield: F = battlefield, hand: [Aerial Advantage], resources: 1}
  p2: {pool: [2R]}
  steps:
    - p1: [play Aerial Advantage]
  expect: {p2: {pool: [2R]}, next: p2}

- name: it needs the battlefield
  p1: {hand: [Aerial Advantage], resources: 1}
  p2: {battlefield: F = battlefield}
  steps:
    - lacks: [play Aerial Advantage]

- name: declining the vehicle leaves the mod
  p1: {battlefield: F = battlefield, play: [V = support vehicle, M = upgrade mod (on V)], hand: [Aerial Advantage], resources: 1}
  p2: {pool: [2RD]}
  steps:
    - p1: [play Aerial Advantage, no, yes, option 2]
  expect: {p2: {pool: 0}}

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
  p2: {hand: [Rout, It = 08076], aside: [New = battlefield], resources: 2}
  p3: {}
  steps:
    - p2: play Rout
    - has: [claim]
    - lacks: [play It]

- name: a vehicle removes a die with no red character
  p1: {play: [A = blue character, V = support vehicle], battlefield: Field = battlefield, hand: [It = 08076], resources: 1}
  p2: {pool: [2RD]}
  steps:
    - p1: [play It, yes]
  expect: {p2: {pool: []}}

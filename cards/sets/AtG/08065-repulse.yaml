- name: two colours go
  p1: {hand: [Repulse], resources: 2}
  p2: {pool: [red 1R, red 2R, blue 3R]}
  steps:
    - p1: [play Repulse, pick 1R]
  expect: {p2: {pool: [2R]}}

- name: one colour alone stays
  p1: {hand: [Repulse], resources: 2}
  p2: {pool: [red 1R]}
  steps:
    - p1: [play Repulse]
  expect: {p2: {pool: 1}}

- name: gray is a colour, and your own die may have to go
  p1: {hand: [It = 08065], resources: 2, pool: [gray support 1R]}
  p2: {pool: [red support 2RD]}
  steps:
    - p1: play It
    - p1: pick 1R
  expect: {p1: {pool: []}, p2: {pool: []}}

- name: a die of two colours that pairs with none is no way out
  p1: {hand: [It = 08065], resources: 2}
  p2: {play: [Both = red character die 1MD 2RD 3ID 1Sh 1R -, "Dye = support; ongoing: you.characters gain blue"], pool: [Both 1MD, red support 2R, blue support 3R]}
  steps:
    - p1: play It
    - offers: [pick 2R, pick 3R]
    - p1: pick 2R
  expect: {p2: {pool: [Both 1MD]}}

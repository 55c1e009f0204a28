- name: a card buys a big die
  p1: {hand: [It = 09023, X = event]}
  p2: {pool: [1MD, 2MD]}
  steps:
    - p1: play It
  expect:
    p2: {pool: [1MD]}
    p1: {hand: []}

- name: no card, no removal
  p1: {hand: [It = 09023], resources: 0}
  p2: {pool: [2MD]}
  steps:
    - p1: play It
  expect:
    p2: {pool: 1}

- name: modifiers and your own dice count
  p1: {hand: [09023, Filler], pool: [3R]}
  p2: {pool: [+2MD, 1RD, Sp]}
  steps:
    - p1: play A Sinister Peace
    - offers: [pick 3R, pick +2MD]

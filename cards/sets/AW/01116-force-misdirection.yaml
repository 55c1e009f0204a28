- name: removes the opposing dice that match a blue die's symbol
  p1: {hand: [Force Misdirection], resources: 1, pool: [blue 1MD, blue 1R, red 1RD]}
  p2: {pool: [2MD, +1MD, 2RD, 2R]}
  steps:
    - p1: play Force Misdirection
    - offers: [name melee, name resource]
    - p1: name melee
  expect:
    p2: {pool: [2RD, 2R]}
    p1: {pool: 3}

- name: without a blue die it does nothing
  p1: {hand: [Force Misdirection], resources: 1, pool: [red 1RD]}
  p2: {pool: [2RD]}
  steps:
    - p1: play Force Misdirection
  expect:
    p2: {pool: [2RD]}

- name: a modifier names the symbol, and a protected die is left
  p1: {hand: [It = 01116], resources: 1, pool: [blue +1RD]}
  p2: {play: [Ace = 02004], pool: [Ace +1RD, 3RD, 2MD]}
  steps:
    - p1: play It
  expect: {p1: {pool: 1}, p2: {pool: [3RD, 2MD]}}

- name: a side without a symbol names nothing
  p1: {play: [A = character, Remote = 03035], hand: [It = 01116], resources: 1, pool: [Remote +2*1]}
  p2: {play: [B = character, Lure = 02016 (on B)], pool: [Lure +2*]}
  steps:
    - p1: play It
  expect: {p2: {pool: 1}, next: p2}

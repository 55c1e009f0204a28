- name: a curse brings a die
  p1: {play: [Allya = 23001], hand: [Hex = downgrade curse]}
  steps:
    - p1: [play Hex, "yes"]
  expect: {p1: {pool: 1}, Allya: Resilience}

- name: her own curses and Blue abilities count
  p1: {play: [Allya = 23001, Hex = downgrade curse (on B), Push = blue upgrade ability (on Allya), Aim = red upgrade ability (on Allya)], pool: [Allya Sp]}
  p2: {play: [B = character, Pull = blue upgrade ability (on B)]}
  steps:
    - p1: resolve Allya Sp
  expect: {B: damage 2}

- name: the damage stops at five
  p1: {play: [Allya = 23001, 6x Rite = blue support ability], pool: [Allya Sp]}
  steps:
    - p1: resolve Allya Sp
  expect: {Pawn2: damage 5}

- name: a curse on her and an opposing ability are not spotted
  p1: {play: ["23001", Mine = downgrade curse (on B)], pool: [Allya Sp]}
  p2: {play: [B = character, Hex = downgrade curse (on Allya), Power = blue upgrade ability (on B)]}
  steps:
    - p1: resolve Allya Sp
  expect:
    B: damage 1

- name: the opponent picks a die to lose, and you act again
  p1: {hand: [DL-44 Heavy Blaster Pistol], resources: 3, pool: [1R]}
  p2: {pool: [2MD, 3RD]}
  steps:
    - p1: play DL-44 Heavy Blaster Pistol
    - offers: [pick 2MD, pick 3RD]
    - p2: pick 2MD
  expect:
    p2: {pool: [3RD]}
    next: p1 extra

- name: the opponent removes the die, so their own guards against opponents do not apply
  p1: {play: [A = character], hand: ["01051"], resources: 3}
  p2: {play: [Pilot = 02004], pool: [Pilot 1R, 3RD]}
  p3: {}
  steps:
    - p1: play DL-44 Heavy Blaster Pistol
    - offers: [pick Pilot 1R, pick 3RD]
    - p2: pick 3RD
  expect: {p2: {pool: [Pilot 1R]}, next: p1 extra}

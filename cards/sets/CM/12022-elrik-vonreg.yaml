- name: with his die in the pool, the dice of his vehicle and its mods are safe
  p1:
    play: [Elrik Vonreg, Jet = support vehicle die 1RD 2RD 3RD 1Sh 1R -, Gun = upgrade mod die 1MD 2MD 3MD 1Sh 1R - (on Jet)]
    pool: [vehicle support 2F]
  p2: {play: ["Jam = support; action: remove one of dice"]}
  luck: [Elrik Vonreg 1Dr, Jet 3RD, Gun 3MD]
  steps:
    - p1: [activate Elrik Vonreg, "yes"]
    - p2: use Jam
    - offers: [pick Elrik Vonreg 1Dr, pick 2F]
    - p2: pick Elrik Vonreg 1Dr
    - p1: claim
    - p2: use Jam
    - offers: [pick 2F, pick Jet 3RD, pick Gun 3MD]

- name: without his die the vehicle's can be removed
  p1: {play: [Elrik Vonreg (piloting Tank), Tank = support vehicle die 1RD 2RD 3RD 1Sh 1R -], pool: [Tank 2RD]}
  p2: {hand: [Dodge], resources: 2}
  turn: p2
  steps:
    - p2: play Dodge
  expect: {p1: {pool: []}}

- name: an effect that takes his die with the vehicle's leaves the vehicle's
  p1: {play: [Elrik Vonreg (piloting Tank), Tank = support vehicle die 1RD 2RD 3RD 1Sh 1R -], pool: [Elrik Vonreg 1RD, Tank 2RD]}
  p2: {hand: [Dodge], resources: 2}
  turn: p2
  steps:
    - p2: play Dodge
  expect: {p1: {pool: [Tank 2RD]}}

- name: the reprint's controller can still remove the vehicle's die
  p1: {play: [Elrik = 20279 (piloting Tank), Tank = support vehicle die 1RD 2RD 3RD 1Sh 1R -], pool: [Elrik 1R, Tank 2RD], hand: [It = 02136], resources: 1}
  steps:
    - p1: play It
  expect: {p1: {pool: [Elrik 1R]}}

- name: an opponent's effect that has you remove the die fails too
  p1: {play: [Elrik = 20279 (piloting Tank), Tank = support vehicle die 1RD 2RD 3RD 1Sh 1R -], pool: [Elrik 1R, Tank 2RD]}
  p2: {hand: ["Order = event cost 0; play: by opponent: remove dice support"]}
  turn: p2
  steps:
    - p2: play Order
  expect: {p1: {pool: 2}}

- name: an opposing Guardian cannot remove the vehicle's die
  p1: {play: [Elrik = 20279 (piloting Tank), Tank = support vehicle die 1RD 2RD 3RD 1Sh 1R -], pool: [Elrik 1R, Tank 2RD]}
  p2: {play: ["Wall = red character; Guardian"]}
  turn: p2
  steps:
    - p2: [activate Wall, pick Tank 2RD]
  expect: {p1: {pool: 2}}

- name: with a pilot it removes ranged or indirect damage, but not melee
  p1: {play: [Ace = character pilot], hand: ["Pull Up!"], resources: 1}
  p2: {pool: [+2RD, 2ID, 2MD]}
  steps:
    - p1: play Pull Up!
    - offers: [pick +2RD, pick 2ID]
    - p1: pick 2ID
  expect:
    p2: {pool: [+2RD, 2MD]}

- name: the opponent's pilot is no help
  p1: {hand: ["Pull Up!"], resources: 1}
  p2: {play: [Ace = character pilot], pool: [2RD]}
  steps:
    - p1: play Pull Up!
  expect:
    p2: {pool: [2RD]}

- name: a pilot support is spotted, and a modifier or your own die can go
  p1: {play: [Ace = support pilot], hand: [Pull Up!], resources: 1, pool: [1ID]}
  p2: {pool: [+2RD, 1Sh]}
  steps:
    - p1: play Pull Up!
    - offers: [pick 1ID, pick +2RD]

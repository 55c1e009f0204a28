- name: it uses the claim without claiming
  p1: {play: [A = unique red character, Grand Moff (on A)]}
  p2: {battlefield: "Old = battlefield; claim: gain 1 resource"}
  steps:
    - p1: [use Grand Moff, option 1, ability Old]
  expect:
    p1: {resources: 1, claimed: false}
    battlefield: p2

- name: or switches the battlefield
  p1: {play: [A = unique red character, Grand Moff (on A)], aside: ["New = battlefield; claim: gain 1 resource"]}
  p2: {battlefield: Old = battlefield}
  steps:
    - p1: [use Grand Moff, option 2]
  expect:
    New: in play
    Old: in aside
    battlefield: p2
    p1: {resources: 0}

- name: it goes only on a unique red character
  p1: {play: [A = unique red character, B = unique red character, C = red character, D = unique blue character], hand: [Grand Moff], resources: 4}
  steps:
    - p1: play Grand Moff
    - offers: [pick A, pick B]

- name: the reprint uses a claim without taking the battlefield
  p1: {play: [A = unique red character, It = 17077 (on A)]}
  p2: {battlefield: Beach = 02158, pool: [2RD]}
  steps:
    - p1: [use It, option 1, ability Beach]
  expect: {p2: {pool: []}, battlefield: p2, p1: {claimed: false}}

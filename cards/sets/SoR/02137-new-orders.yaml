- name: the new battlefield's claim is yours, but not its control
  p1: {hand: [New Orders], resources: 2, aside: ["New = battlefield; claim: gain 3 resources"]}
  p2: {battlefield: "Old = battlefield; claim: gain 1 resource"}
  steps:
    - p1: [play New Orders, ability New]
  expect:
    New: in play
    Old: in aside
    battlefield: p2
    p1: {resources: 3, claimed: false}

- name: any battlefield that was brought can be chosen
  source: the clarification of Home Turf Advantage
  p1: {hand: [New Orders], resources: 2, aside: [A = battlefield, B = battlefield]}
  p2: {battlefield: Old = battlefield, aside: [C = battlefield]}
  steps:
    - p1: play New Orders
    - offers: [pick A, pick B, pick C]

- name: the reprint uses the new claim and leaves control alone
  p1: {hand: [It = 20129], resources: 2, aside: ["Mine = battlefield; claim: gain 3 resources"]}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: [play It, ability Mine]
  expect: {p1: {resources: 3, claimed: false}, battlefield: p2, Field: in aside}

- name: three dice end the phase, bring in the other battlefield and use its claim
  p1: {hand: [Code K-One-Zero], resources: 3, pool: [1R, 1Sh, 1RD], aside: ["Base = battlefield; claim: gain 5 resources"]}
  p2: {battlefield: "Field = battlefield; claim: gain 1 resource"}
  steps:
    - p1: [play Code K-One-Zero, ability Base]
  expect: {round: 2, battlefield: p2, Base: in play, Field: in aside, Code K-One-Zero: in aside, p1: {resources: 7}, p2: {resources: 2}}

- name: with two dice it is only set aside
  p1: {hand: [Code K-One-Zero], resources: 3, pool: [1R, 1Sh], aside: ["Base = battlefield; claim: gain 5 resources"]}
  p2: {battlefield: Field = battlefield, pool: [1RD]}
  steps:
    - p1: play Code K-One-Zero
  expect: {round: 1, Field: in play, Code K-One-Zero: in aside, p1: {pool: 2}, next: p2}

- name: you use the new claim though an opponent holds the battlefield, and they keep it
  p1: {pool: [1R, 1RD, 1MD], hand: [21063], resources: 3, aside: ["Far = battlefield; claim: gain 5 resources"]}
  p2: {battlefield: Near = battlefield}
  steps:
    - p1: [play Code K-One-Zero, ability Far]
  expect: {round: 2, battlefield: p2, Far: in play, Code K-One-Zero: in aside, p1: {resources: 7}}

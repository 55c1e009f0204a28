- name: holding the battlefield removes a die
  p1: {hand: [Taking Charge], resources: 1, battlefield: Field = battlefield, pool: [1R]}
  p2: {pool: [2RD]}
  steps:
    - p1: [play Taking Charge, pick 2RD]
  expect: {p2: {pool: []}, next: p1 extra}

- name: otherwise it takes the battlefield and may reroll
  p1: {hand: [Taking Charge], resources: 1}
  p2: {pool: [2RD], battlefield: Field = battlefield}
  luck: [1Sh]
  steps:
    - p1: [play Taking Charge, "yes"]
  expect: {p2: {pool: 1}, battlefield: p1, next: p1 extra}

- name: taking the battlefield removes no die
  p1: {hand: [It = 12029], resources: 1}
  p2: {battlefield: Field = battlefield, pool: [2RD]}
  steps:
    - p1: [play It, no]
  expect: {battlefield: p1, p2: {pool: [2RD]}, next: p1 extra}

- name: taking the battlefield is no claim and removes nothing
  p1: {hand: [It = 12029], resources: 1}
  p2: {battlefield: Beach = 02158, pool: [2RD]}
  steps:
    - p1: [play It, "no"]
  expect: {battlefield: p1, p1: {claimed: false}, p2: {pool: [2RD]}, next: p1 extra}

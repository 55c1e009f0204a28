- name: the battlefield buys a damage die's removal
  p1: {battlefield: Field = battlefield, hand: [Hasty Exit], pool: [1MD]}
  p2: {pool: [3ID, 2R]}
  steps:
    - p1: play Hasty Exit
    - offers: [pick 1MD, pick 3ID]
    - p1: pick 3ID
  expect:
    battlefield: p2
    p2: {pool: [2R], claimed: false}

- name: you cannot give what you do not control
  source: its clarification
  p1: {hand: [Hasty Exit]}
  p2: {battlefield: Field = battlefield, pool: [3ID]}
  steps:
    - p1: play Hasty Exit
  expect:
    p2: {pool: 1}

- name: without the battlefield nothing is removed
  source: Clarifications, Hasty Exit
  p1: {hand: [It = 05153]}
  p2: {pool: [2RD], battlefield: F = battlefield}
  steps:
    - p1: play It
  expect: {p2: {pool: [2RD]}, battlefield: p2}

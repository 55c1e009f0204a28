- name: a shared subtype may remove a second die of another symbol and value
  p1: {play: [A = character trooper leader, B = character trooper], hand: [Power of the Tribe], resources: 2}
  p2: {pool: [2RD, 3RD, 2MD, 1R, "-"]}
  steps:
    - p1: [play Power of the Tribe, pick 2RD, "yes"]
    - offers: [pick 1R, pick -]
    - p1: pick 1R
  expect: {p2: {pool: 3}}

- name: subtypes shared only in pairs are not enough
  p1: {play: [A = character trooper leader, B = character trooper pilot, C = character leader pilot], hand: [Power of the Tribe], resources: 2}
  p2: {pool: [2RD, 1R]}
  steps:
    - p1: [play Power of the Tribe, pick 2RD]
  expect: {p2: {pool: [1R]}, next: p2}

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

- name: a defeated teammate without the subtype stops the second removal
  p1: {hand: [It = 15080], resources: 2, play: [A = character ewok], defeated: [B = character jedi]}
  p2: {pool: [2RD, 1R]}
  steps:
    - p1: [play It, pick 2RD]
  expect: {p2: {pool: [1R]}, next: p2}

- name: a side with no symbol shows no different one
  p1: {play: [A = trooper character], hand: [It = 15080], resources: 2}
  p2: {play: [B = character, Lure = 02016 (on B)], pool: [3RD, Lure +2*]}
  steps:
    - p1: [play It, pick 3RD]
  expect: {p2: {pool: [Lure +2*]}, next: p2}

- name: the first die counts with the increase that it had
  p1: {play: [A = trooper character], hand: [It = 15080], resources: 2}
  p2: {play: ["S = support die 1RD 1RD 1RD 1RD 1RD 1RD; ongoing: self.dice get +1 value"], pool: [S 1RD, 2MD, 1R]}
  steps:
    - p1: [play It, pick S 2RD, yes]
  expect: {p2: {pool: [2MD]}}

- name: under the reprint, the second die differs in both symbol and value
  p1: {play: [A = character ewok, B = character ewok], hand: [It = 20247], resources: 2}
  p2: {pool: [2RD, 2MD, 3RD, 1R]}
  steps:
    - p1: [play It, pick 2RD, "yes"]
  expect: {p2: {pool: [2MD, 3RD]}}

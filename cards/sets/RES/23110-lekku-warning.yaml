- name: two Twi'leks refund it
  p1: {play: [A = character twilek, B = character twilek], hand: [Warning = 23110], resources: 1}
  p2: {pool: [3RD]}
  steps:
    - p1: [play Warning, "yes"]
  expect: {p1: {resources: 1}, p2: {pool: []}}

- name: one only removes
  p1: {play: [A = character twilek], hand: [Warning = 23110], resources: 1}
  p2: {pool: [3RD]}
  steps:
    - p1: play Warning
  expect: {p2: {pool: []}, next: p2}

- name: none does nothing
  p1: {hand: [Warning = 23110], resources: 1}
  p2: {pool: [3RD]}
  steps:
    - p1: play Warning
  expect: {p2: {pool: 1}}

- name: with no die to remove there is no refund
  p1: {play: [A = character twilek, B = character twilek], hand: [It = 23110], resources: 1}
  steps:
    - p1: play It
  expect: {p1: {resources: 0}, next: p2}

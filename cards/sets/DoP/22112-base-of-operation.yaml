- name: a power action rerolls a die and shields
  p1: {play: [Base = 22112, "A = character; power action: gain 1 resource"], battlefield: Field = battlefield}
  p2: {pool: [3RD]}
  luck: [1R]
  steps:
    - p1: [use A, "yes", pick A]
  expect: {A: shields 1, Base: exhausted, p2: {pool: [1R]}}

- name: there is no shield without the battlefield
  p1: {play: [Base = 22112, "A = character; power action: gain 1 resource"]}
  p2: {pool: [3RD], battlefield: Field = battlefield}
  luck: [1R]
  steps:
    - p1: [use A, "yes"]
  expect: {A: shields 0, next: p2}

- name: a plain action does not count
  p1: {play: [Base = 22112, "A = character; action: gain 1 resource"]}
  p2: {pool: [3RD]}
  steps:
    - p1: use A
  expect: {next: p2}

- name: Base Of Operation waits for a power action that Hunter's Knife uses
  p1: {play: [Base = 22112, "A = character; power action: gain 1 resource", Knife = 24066 (on A)], pool: [Knife 1MD]}
  p2: {pool: [3RD]}
  steps:
    - p1: [resolve Knife 1MD, pick Pawn2, "yes"]
    - expect: {p1: {resources: 1}}
    - offers: ["yes", "no"]

- name: a power action that takes its own card from play counts
  p1: {battlefield: Field = battlefield, play: [A = character, Base = 22112, "Tool = support; power action: discard self"], pool: [2RD]}
  luck: [1R]
  steps:
    - p1: [use Tool, "yes", pick A]
  expect: {A: shields 1, p1: {pool: [1R]}}

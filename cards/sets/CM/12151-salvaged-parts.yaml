- name: two cards that are not events go aside, and a scavenger gains one
  p1: {play: [Jawa = character scavenger], hand: [Salvaged Parts], discard: [Mine = support]}
  p2: {discard: [A = support, B = upgrade, C = event]}
  steps:
    - p1: [play Salvaged Parts, pick p2]
  expect: {p2: {discard: [C], aside: [A, B]}, p1: {resources: 1}}

- name: one card gains nothing
  p1: {play: [Jawa = character scavenger], hand: [Salvaged Parts], discard: [Mine = support]}
  steps:
    - p1: play Salvaged Parts
  expect: {Mine: in aside, p1: {resources: 0}}

- name: no scavenger gains nothing
  p1: {hand: [Salvaged Parts], discard: [A = support, B = upgrade]}
  steps:
    - p1: play Salvaged Parts
  expect: {p1: {resources: 0, aside: [A, B]}}

- name: both cards come from one pile, which may be your own
  p1: {play: [S = character scavenger], hand: [12151], discard: [A = support, B = upgrade]}
  p2: {discard: [C = support, D = support]}
  steps:
    - p1: [play Salvaged Parts, pick p1]
  expect: {p1: {aside: 2, resources: 1}, p2: {discard: 2}}

- name: the reprint gains nothing for a single card
  p1: {hand: [It = 20164], play: [A = character scavenger]}
  p2: {discard: [U = upgrade, E = event]}
  steps:
    - p1: play It
  expect: {U: in aside, E: in discard, p1: {resources: 0}}

- name: a scavenging hunter gains and discards
  p1: {play: [A = character scavenger bounty-hunter], hand: [Tendencies = 12135], resources: 1}
  p2: {hand: [Filler], pool: [2RD]}
  steps:
    - p1: play Tendencies
  expect: {p1: {resources: 1}, p2: {hand: 0}, next: p2}

- name: a scoundrel rerolls
  luck: [1R]
  p1: {play: [A = character scoundrel], hand: [Tendencies = 12135], resources: 1}
  p2: {hand: [Filler], pool: [2RD]}
  steps:
    - p1: [play Tendencies, pick 2RD]
  expect: {p1: {resources: 0}, p2: {hand: 1, pool: [1R]}}

- name: in the FFG editions a failed spot spoils the whole card
  rules: ffg-revised
  p1: {play: [A = character scoundrel scavenger], hand: [Event = 12135], resources: 3, pool: [2RD]}
  steps:
    - p1: play Event
  expect: {p1: {pool: [2RD]}, next: p2}

- name: a lone hunter picks whose card is lost
  p1: {hand: [It = 12135], resources: 1, play: [A = character bounty-hunter]}
  p2: {hand: [Filler], play: [B = character scavenger]}
  p3: {hand: [Filler]}
  steps:
    - p1: [play It, pick p3]
  expect: {p1: {resources: 0}, p2: {hand: 1}, p3: {hand: 0}}

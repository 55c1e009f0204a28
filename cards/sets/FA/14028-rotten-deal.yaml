- name: the opponent picks the card to show, you take it, and they may play the other
  source: Clarifications, Rotten Deal
  p1: {hand: [Rotten Deal], resources: 2}
  p2: {deck: [A = support cost 3, B = support cost 4, C = support]}
  steps:
    - p1: play Rotten Deal
    - p2: pick B
    - expect: {p1: {sees: [B]}}
    - p1: ["yes", option 1]
    - p2: "yes"
  expect: {B: in play controller p1, A: in play controller p2, p2: {deck: [C]}}

- name: the hidden card can be taken instead
  p1: {hand: [Rotten Deal], resources: 2}
  p2: {deck: [A = support cost 3, B = support cost 4, C = support]}
  steps:
    - p1: play Rotten Deal
    - p2: pick B
    - p1: ["yes", option 2]
    - p2: "no"
  expect: {A: in play controller p1, p2: {deck: [B, C]}}

- name: if you play neither, nor do they
  p1: {hand: [Rotten Deal], resources: 2}
  p2: {deck: [A = support cost 3, B = support cost 4]}
  steps:
    - p1: play Rotten Deal
    - p2: pick B
    - p1: "no"
  expect: {p2: {deck: [A, B]}, next: p2}

- name: you may play an event, and they an upgrade
  p1: {hand: [Rotten Deal], resources: 2}
  p2: {deck: ["A = event cost 3; play: gain 1 resources", B = upgrade cost 4, C = support]}
  steps:
    - p1: play Rotten Deal
    - p2: pick A
    - p1: ["yes", option 1]
    - p2: "yes"
  expect: {B: on Pawn2, p1: {resources: 1}, p2: {discard: [A]}}

- name: a deck of one card shows nothing
  p1: {hand: [Rotten Deal], resources: 2}
  p2: {deck: [A = support cost 3]}
  steps:
    - p1: [play Rotten Deal, "no"]
  expect: {p1: {sees: []}, next: p2}

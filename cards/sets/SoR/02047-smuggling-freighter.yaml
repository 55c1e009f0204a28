- name: a two sends it to the deck
  p1: {play: [A = character, It = 02047], pool: [It 2R], deck: [E = event]}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve It 2R]
  expect:
    p1: {resources: 2, deck: [It, E]}

- name: a raised one does not
  p1: {play: [A = character, It = 02047, "S = support; action: resolve one of you.pool increased by 1"], pool: [It 1R]}
  p2: {play: [B = character]}
  steps:
    - p1: [use S]
  expect:
    p1: {resources: 2}
    It: in play

- name: an opponent who resolves the two does not send it away
  p1: {play: [R = red character], hand: [02095], resources: 2}
  p2: {play: [Pawn2 = character, Smuggling Freighter], pool: [Smuggling Freighter 2R]}
  steps:
    - p1: play Sensor Placement
  expect: {p1: {resources: 2}, Smuggling Freighter: in play}

- name: a modified one does not
  p1: {play: [Pawn1 = character, Smuggling Freighter], pool: [Smuggling Freighter 1R, +1R]}
  steps:
    - p1: [resolve Smuggling Freighter 1R, pick +1R]
  expect: {p1: {resources: 2}, Smuggling Freighter: in play}

- name: a raised two still does
  p1: {play: [Pawn1 = character, Smuggling Freighter], pool: [Smuggling Freighter 2R], hand: ["Boost = event cost 0; play: resolve one of you.pool increased by 1"]}
  steps:
    - p1: play Boost
  expect: {p1: {resources: 3}, Smuggling Freighter: in deck}

- name: resolved as a special, it has a value of 0
  source: Clarifications, C-3PO
  p1: {play: [A = character, It = 02047, Droid = 02030], pool: [It 2R, Droid -]}
  steps:
    - p1: [use Droid, name special]
  expect: {It: in play, p1: {pool: []}, next: p2}

- name: opponents draw one fewer, even when its player claims
  p1: {play: [Major = red character, Siege], battlefield: Field = battlefield}
  steps:
    - p1: claim
    - p2: pass
  expect: {p1: {hand: 5}, p2: {hand: 4}}

- name: an opponent's claim lifts it
  p1: {play: [Major = red character, Siege], battlefield: Field = battlefield}
  turn: p2
  steps:
    - p2: claim
  expect: {p1: {aside: [Siege]}}

- name: an ally draws in full, and an ally's claim leaves it
  alliances: true
  turn: p2
  p1: {play: [Pawn1 = character, Siege]}
  p2: {}
  p3: {}
  p4: {}
  steps:
    - p2: claim
    - p4: pass
    - p1: pass
    - p3: pass
  expect: {round: 2, p1: {hand: 5, play: [Pawn1, Siege]}, p2: {hand: 5}, p3: {hand: 4}, p4: {hand: 4}}

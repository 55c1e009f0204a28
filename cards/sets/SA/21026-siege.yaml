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

- name: your other characters are guardians
  p1: {play: [U = unique character, A = character, B = character], hand: [Inspiring Presence], resources: 9}
  steps:
    - p1: play Inspiring Presence
  expect:
    Inspiring Presence: on U
    A: Guardian
    U: not Guardian
    Pawn2: not Guardian

- name: opposing characters gain nothing
  p1: {play: [A = unique character, Inspiring Presence (on A)], pool: [2RD]}
  p2: {play: [B = character]}
  turn: p2
  steps:
    - p2: activate B
  expect: {next: p1, B: damage 0}

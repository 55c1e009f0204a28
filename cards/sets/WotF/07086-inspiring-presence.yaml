- name: your other characters are guardians
  p1: {play: [U = unique character, A = character, B = character], hand: [Inspiring Presence], resources: 9}
  steps:
    - p1: play Inspiring Presence
  expect:
    Inspiring Presence: on U
    A: Guardian
    U: not Guardian
    Pawn2: not Guardian

- name: two shields in the first round
  p1: {hand: [Jedi Robes], resources: 2}
  steps:
    - p1: play Jedi Robes
  expect:
    Pawn1: shields 2

- name: one shield later
  round: 2
  p1: {hand: [Jedi Robes], resources: 2}
  steps:
    - p1: play Jedi Robes
  expect:
    Pawn1: shields 1

- name: played on a teammate's character, it shields that character up to the limit
  alliances: true
  p1: {hand: [Jedi Robes], resources: 2}
  p2: {play: [Mate = character (shields 2)]}
  steps:
    - p1: [play Jedi Robes, pick Mate]
  expect: {Mate: shields 3, Pawn1: shields 0}

- name: the first costs two and the next one, each with another action
  p1: {hand: [2x Outland TIE Fighter], resources: 3}
  p2: {play: [Pawn2 = character, Rival = 16022]}
  steps:
    - p1: play Outland TIE Fighter
    - expect: {p1: {resources: 1}, next: p1 extra}
    - p1: play Outland TIE Fighter
  expect: {p1: {resources: 0, hand: 0}}

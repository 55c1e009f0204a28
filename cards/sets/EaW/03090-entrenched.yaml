- name: shares five
  p1: {play: [A = character, C = character], hand: [It = 03090], resources: 5}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
    - p1: [3 to A]
  expect:
    A: shields 3
    C: shields 2

- name: a lone character keeps three, and an opponent's gets none
  p1: {play: [A = character (shields 1)], hand: [Entrenched], resources: 3}
  steps:
    - p1: play Entrenched
  expect: {A: shields 3, Pawn2: shields 0, next: p2}

- name: milling her own deck deals damage
  p1: {play: [Dedra = 23015], deck: [A = event, B = event]}
  p2: {deck: [C = event, D = event]}
  steps:
    - p1: [activate Dedra, pick C, pick A, pick p1, pick Pawn2]
  expect: {Pawn2: damage 1, p1: {discard: [B]}, p2: {discard: []}}

- name: milling the opponent's does not
  p1: {play: [Dedra = 23015], deck: [A = event, B = event]}
  p2: {deck: [C = event, D = event]}
  steps:
    - p1: [activate Dedra, pick C, pick A, pick p2]
  expect: {p2: {discard: [D]}, next: p2}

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

- name: a third player's deck may be chosen
  p1: {play: [23015], deck: [A = event, B = event]}
  p2: {deck: [C = event, D = event]}
  p3: {}
  steps:
    - p1: [activate Dedra Meero, pick p2, pick C, pick A, pick p3]
  expect: {p3: {deck: 9}, p2: {deck: [D, C]}, p1: {deck: [B, A]}}

- name: an empty deck cannot be chosen
  p1: {play: [It = 23015], deck: [A = event, B = event]}
  p2: {deck: [C = event, D = event]}
  p3: {deck: []}
  steps:
    - p1: [activate It, pick C, pick A]
    - offers: [pick p1, pick p2]

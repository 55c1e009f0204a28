- name: a resource and a shield, never one option twice
  p1: {play: [Yoda], pool: [Yoda Sp]}
  steps:
    - p1: [resolve Yoda Sp, option 1]
    - offers: [option 2, option 3, option 4]
    - p1: [option 2, pick Yoda]
  expect:
    Yoda: shields 1
    p1: {resources: 1}

- name: a turned die and a card off a deck
  p1: {play: [Yoda], pool: [Yoda Sp, A = 2F]}
  steps:
    - p1: [resolve Yoda Sp, option 3, pick A 2F, side 1RD, option 4, pick p2]
  expect:
    p1: {pool: [A 1RD]}
    p2: {deck: 9}

- name: he can shield an opponent and thin your own deck
  p1: {play: [It = 05033], pool: [It Sp]}
  steps:
    - p1: [resolve It Sp, option 2, pick Pawn2, option 4, pick p1]
  expect: {Pawn2: shields 1, p1: {deck: 9}}

- name: an empty deck cannot be chosen
  p1: {play: [It = 05033], pool: [It Sp]}
  p2: {deck: []}
  steps:
    - p1: [resolve It Sp, option 1, option 4]
  expect: {p1: {deck: 9, resources: 1}, next: p2}

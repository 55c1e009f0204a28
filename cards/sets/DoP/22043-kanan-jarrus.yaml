- name: a blue card from the top three gives shields
  p1: {play: [Kanan Jarrus], pool: [Kanan Jarrus Sp], resources: 1, deck: [Hut = blue support cost 1, Gun = red support cost 0, Hulk = support cost 2, Cart = support cost 0]}
  steps:
    - p1: [resolve Kanan Jarrus Sp, yes]
    - offers: [pick Hut, pick Gun]
    - p1: [pick Hut, pick Kanan Jarrus]
  expect:
    Kanan Jarrus: shields 2
    Hut: in play
    p1: {resources: 0}

- name: a red one deals damage
  p1: {play: [Kanan Jarrus], pool: [Kanan Jarrus Sp], deck: [Gun = red support cost 0]}
  steps:
    - p1: [resolve Kanan Jarrus Sp, yes, pick Pawn2]
  expect:
    Pawn2: damage 2

- name: a yellow one may turn a die
  p1: {play: [Kanan Jarrus], pool: [Kanan Jarrus Sp], deck: [Den = yellow support cost 0]}
  p2: {pool: [3RD]}
  steps:
    - p1: [resolve Kanan Jarrus Sp, yes, yes, pick 3RD, side 1R]
  expect:
    p2: {pool: [1R]}

- name: his own die is still in the pool, and can be the one turned
  p1: {play: [Kanan Jarrus], pool: [Kanan Jarrus Sp, 1R], deck: [Ploy = yellow event cost 0]}
  steps:
    - p1: [resolve Kanan Jarrus Sp, yes, yes]
    - offers: [pick Kanan Jarrus Sp, pick 1R]

- name: playing nothing earns nothing
  p1: {play: [Kanan Jarrus], pool: [Kanan Jarrus Sp], deck: [Gun = red support cost 0, Hut = blue support cost 0]}
  steps:
    - p1: [resolve Kanan Jarrus Sp, "no"]
  expect: {Pawn2: damage 0, Kanan Jarrus: shields 0, p1: {deck: [Gun, Hut]}, p2: {sees: [Gun, Hut]}, next: p2}

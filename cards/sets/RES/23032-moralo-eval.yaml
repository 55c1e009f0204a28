- name: he starts with a resource
  p1: {play: [Moralo = 23032]}
  setup: true
  luck: [2RD1]
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
  expect: {Moralo: resources 1}

- name: his resource waives a cost in damage
  p1: {play: [Moralo = 23032 (resources 1)], pool: [2Ri1, 1R]}
  steps:
    - p1: [resolve 1R, resolve 2Ri1, "yes"]
  expect: {Moralo: resources 0 damage 0, p1: {resources: 3}}

- name: it makes a die affordable
  p1: {play: [Moralo = 23032 (resources 1)], pool: [Moralo 2RD1, 3MD2]}
  steps:
    - lacks: [resolve 3MD2]
    - p1: [resolve Moralo 2RD1, pick Pawn2]
  expect: {Moralo: resources 0, Pawn2: damage 2}

- name: the special deals two and adds a resource
  p1: {play: [Moralo = 23032], pool: [Moralo Sp]}
  steps:
    - p1: resolve Moralo Sp
  expect: {Moralo: resources 1, Pawn2: damage 2}

- name: Moralo's two resources pay for a die and its modifier
  p1: {play: [Moralo = 23032 (resources 2)], pool: [Moralo 2RD1, +3RD1]}
  steps:
    - p1: resolve Moralo 2RD1
    - has: [pick +3RD1]

- name: he discounts an opponent's die that you resolve
  p1: {play: [Moralo = 23032 (resources 1)], hand: ["Steal = event; play: resolve one of opponent.pool"]}
  p2: {pool: [3R1]}
  steps:
    - p1: play Steal
  expect:
    Moralo: resources 0
    p1: {resources: 3}

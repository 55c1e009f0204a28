- name: a melee side allows two damage and stays
  p1: {hand: [Lightsaber Throw], pool: [+1MD], resources: 1}
  steps:
    - p1: [play Lightsaber Throw, pick Pawn2]
  expect:
    Pawn2: damage 2
    p1: {pool: 1}

- name: it needs your own melee
  p1: {hand: [Lightsaber Throw], pool: [1RD], resources: 1}
  p2: {pool: [1MD]}
  steps:
    - lacks: [play Lightsaber Throw]

- name: the reprint is allowed by a modifier, which stays
  card: "20070"
  p1: {hand: ["20070"], resources: 1, pool: [+1MD]}
  steps:
    - p1: [play Lightsaber Throw, pick Pawn2]
  expect: {Pawn2: damage 2, p1: {pool: [+1MD]}}

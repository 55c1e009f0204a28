- name: on Ezra it also costs a resource
  p1: {play: [Ezra Bridger = character, Ezra Bridger's Lightsaber (on Ezra Bridger)], pool: [Ezra Bridger's Lightsaber Sp]}
  p2: {resources: 2}
  steps:
    - p1: resolve Ezra Bridger's Lightsaber Sp
  expect:
    Pawn2: damage 2
    p2: {resources: 1}

- name: elsewhere it only deals two
  p1: {play: [Ezra Bridger's Lightsaber (on Pawn1)], pool: [Ezra Bridger's Lightsaber Sp]}
  p2: {resources: 2}
  steps:
    - p1: resolve Ezra Bridger's Lightsaber Sp
  expect:
    Pawn2: damage 2
    p2: {resources: 2}

- name: it moves on when its host falls
  p1: {play: [A = character (damage 9), B = character, Ezra Bridger's Lightsaber (on A)], pool: [1RD]}
  steps:
    - p1: [resolve 1RD, pick A, yes]
  expect:
    Ezra Bridger's Lightsaber: on B

- name: nothing is lost if the damage has taken it off Ezra
  p1: {hand: [Paid Off], resources: 2}
  p2: {play: [Ezra = 07054 (damage 6), B = character, Saber = 07067 (on Ezra)], pool: [Saber Sp]}
  steps:
    - p1: [play Paid Off, pick Ezra]
    - p2: no
  expect: {Ezra: defeated, p2: {resources: 2}}

- name: the owner of the character hit loses the resource
  p1: {play: [Ezra = 03038, It = 07067 (on Ezra)], pool: [It Sp]}
  p2: {resources: 2}
  p3: {resources: 2}
  steps:
    - p1: [resolve It Sp, pick p3]
  expect: {Pawn3: damage 2, p2: {resources: 2}, p3: {resources: 1}}

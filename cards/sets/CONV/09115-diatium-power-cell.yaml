- name: a lightsaber's damage gains one
  p1: {play: [Diatium Power Cell, A = character, Old Lightsaber = weapon upgrade die 1RD 2MD 1F 1Sh 1R - (on A)], pool: [Old Lightsaber 2MD]}
  steps:
    - p1: [resolve Old Lightsaber 2MD, yes, pick Pawn2]
  expect: {Pawn2: damage 3, Diatium Power Cell: exhausted}

- name: other weapons and other sides do not
  p1: {play: [Diatium Power Cell, A = character, Old Lightsaber = weapon upgrade die 1RD 2MD 1F 1Sh 1R - (on A)], pool: [Old Lightsaber 1R, weapon upgrade 2MD]}
  steps:
    - p1: resolve Old Lightsaber 1R
    - p2: pass
    - p1: [resolve 2MD, pick Pawn2]
  expect: {Pawn2: damage 2, Diatium Power Cell: ready}

- name: an opponent's lightsaber gains nothing
  p1: {play: [It = 09115]}
  p2: {play: [B = blue character, W = 05058 (on B)], pool: [W 2MD]}
  turn: p2
  steps:
    - p2: [resolve W 2MD, pick Pawn1]
  expect: {Pawn1: damage 2, It: ready}

- name: a lightsaber's modifier gains one too
  p1: {play: [A = blue character, It = 09115, W = 01015 (on A)], pool: [1MD, W +2MD]}
  steps:
    - p1: [resolve 1MD, pick W +2MD, "yes", pick Pawn2]
  expect: {Pawn2: damage 4}

- name: the reprint raises a lightsaber's modifier
  card: "20186"
  p1: {play: [A = character, Cell = 20186, Lightsaber = upgrade weapon die +2MD 1R - - - - (on A)], pool: [1MD, Lightsaber +2MD]}
  steps:
    - p1: [resolve 1MD, pick Lightsaber +2MD, "yes", pick Pawn2]
  expect: {Pawn2: damage 4}

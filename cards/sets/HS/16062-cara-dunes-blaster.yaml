- name: the host's blank weapon dice hit for one
  p1: {play: [A = character die 1MD 2RD 3ID 1Sh 1R -, Gun = 16062 (on A), Axe = upgrade weapon die 1MD 2RD 3ID 1Sh 1R - (on A)], pool: [A -, Axe -]}
  steps:
    - lacks: [resolve A - as melee]
    - p1: [resolve Axe - as melee, pick Pawn2]
  expect: {Pawn2: damage 1}

- name: it outlives Cara
  p1: {play: [Cara = 16051 (damage 10), B = character, Gun = 16062 (on Cara)]}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick Cara]
    - p1: "yes"
  expect: {Gun: on B}

- name: but not another host
  p1: {play: [A = character (damage 9), B = character, Gun = 16062 (on A)]}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick A]
  expect: {Gun: in discard}

- name: an opponent who resolves the blank can make it melee too
  turn: p2
  p1: {play: [A = character, Gun = 16062 (on A)], pool: [Gun -]}
  p2: {hand: ["Grab = event cost 0; play: resolve one of opponent.pool"]}
  steps:
    - p2: [play Grab, pick A]
  expect: {A: damage 1}

- name: an ongoing increase adds to the value that a blank is given
  p1: {play: [B = 16062 (on Pawn1), S = 16049 (on Pawn1)], pool: [S -]}
  steps:
    - p1: [resolve S - as melee, pick Pawn2]
  expect: {Pawn2: damage 2}

- name: a modifier joins the blank, and another character's weapon gains nothing
  p1:
    play: [A = character, B = character, Gun = 16062 (on A), Club = upgrade weapon die 1MD 1R 1R 1R 1R - (on B)]
    pool: [Gun -, Club -, +2MD]
  steps:
    - lacks: [resolve Club - as melee]
    - p1: [resolve Gun - as melee, pick +2MD, pick Pawn2]
  expect: {Pawn2: damage 3, p1: {pool: [Club -]}}

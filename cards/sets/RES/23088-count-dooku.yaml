- name: a villain die costs a player two cards
  p1: {play: [Dooku = 23088], pool: [Dooku Sp], hand: [Filler]}
  p2: {pool: [villain 3RD], hand: [3x Junk = event]}
  steps:
    - p1: [resolve Dooku Sp, pick 3RD, side 1R, pick p2]
  expect: {p2: {hand: 1, pool: [1R]}, Dooku: Resilience}

- name: another die deals two
  p1: {play: [Dooku = 23088], pool: [Dooku Sp]}
  p2: {pool: [3RD]}
  steps:
    - p1: [resolve Dooku Sp, pick 3RD, side 1R, pick Pawn2]
  expect: {Pawn2: damage 2}

- name: an empty hand cannot be the one that discards
  p1: {play: [Dooku = 23088], pool: [Dooku Sp], hand: [3x Filler]}
  p2: {pool: [villain 2RD]}
  steps:
    - p1: [resolve Dooku Sp, pick 2RD, side 1R]
  expect: {p1: {hand: 1}}

- name: a villain die that is removed in place of turning still costs two cards
  p1: {play: [Dooku = 23088, Choke = 24015 (on Dooku)], pool: [Dooku Sp]}
  p2: {pool: [villain 2RD], hand: [Filler, Filler]}
  steps:
    - p1: [resolve Dooku Sp, pick 2RD, side -, "yes"]
  expect: {p2: {pool: [], hand: 0}, next: p2}

- name: Count Dooku's villain die counts though its turn and then its removal are replaced
  p1: {play: [It = 23088, Choke = 24015 (on It)], pool: [It Sp]}
  p2: {play: [B = villain character die 1RD 1R 1R 1R 1R -, Pad = 14090 (on B)], pool: [B 1RD], hand: [Filler, Filler]}
  steps:
    - p1: [resolve It Sp, pick B 1RD, side -, "yes"]
    - expect: {Pad: in discard}
  expect: {p2: {hand: 0}}

- name: a die that cannot be turned is not offered
  p1: {play: [Dooku = 23088], pool: [Dooku Sp, 1R, 1Sh]}
  p2: {play: [B = villain character droid die 1RD 2RD 3RD 1Sh 1R -, 13008B], pool: [B 2RD]}
  steps:
    - p1: resolve Dooku Sp
    - lacks: [pick B 2RD]

- name: a set-aside villain die that is removed in place of turning still costs two cards
  p1: {play: [Dooku = 23088, Choke = 24015 (on Dooku)], pool: [Dooku Sp]}
  p2: {play: [Morgan = 24018 (resources 4)], hand: [Filler, Filler]}
  turn: p2
  luck: [2MD]
  steps:
    - p2: use Morgan
    - p1: [resolve Dooku Sp, pick Thrawn 2MD, side -, "yes"]
  expect: {p2: {pool: [], hand: 0}}

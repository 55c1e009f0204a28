- name: it removes an opposing die that matches a symbol of yours
  p1: {play: [A = unique red character, Rebellion Leader (on A)], pool: [+1RD, "-"]}
  p2: {pool: [3RD, "-", 2MD]}
  steps:
    - p1: use Rebellion Leader
    - offers: [pick 3RD, pick -]
    - p1: pick 3RD
  expect:
    p2: {pool: ["-", 2MD]}
    p1: {pool: 2}

- name: it goes only on a unique red character
  p1: {play: [A = unique red character, B = unique red character, C = red character, D = unique blue character], hand: [Rebellion Leader], resources: 4}
  steps:
    - p1: play Rebellion Leader
    - offers: [pick A, pick B]

- name: a blank matches a blank, and a modifier has its symbol
  p1: {play: [A = unique red character, Rebellion Leader (on A)], pool: ["-", +1RD]}
  p2: {pool: [B = -, C = 2RD, D = 2MD]}
  steps:
    - p1: use Rebellion Leader
    - offers: [pick B -, pick C 2RD]

- name: sides without a symbol do not match
  p1: {play: [A = unique red character, Rebellion Leader (on A), L = 02016 (on A)], pool: [L +2*]}
  p2: {play: [B = character, M = 02016 (on B)], pool: [M +2*]}
  steps:
    - p1: use Rebellion Leader
  expect: {p2: {pool: 1}}

- name: the reprint matches blanks and modifiers
  p1: {play: [20260 (on Pawn1)], pool: ["-", +1MD]}
  p2: {pool: [Nil = -, 2MD, 2RD]}
  steps:
    - p1: use Rebellion Leader
    - offers: [pick Nil -, pick 2MD]

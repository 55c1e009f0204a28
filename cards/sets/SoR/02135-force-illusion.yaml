- name: cards from the deck block it all
  turn: p2
  p1: {play: [A = character, Force Illusion (on A)]}
  p2: {pool: [3RD]}
  steps:
    - p2: [resolve 3RD, pick A]
    - p1: yes
  expect:
    A: damage 0
    Force Illusion: in discard
    p1: {deck: 7}

- name: a short deck blocks nothing
  source: its clarification
  turn: p2
  p1: {play: [A = character, Force Illusion (on A)], deck: [2x Filler]}
  p2: {pool: [3RD]}
  steps:
    - p2: [resolve 3RD, pick A]
    - p1: yes
  expect:
    A: damage 3
    Force Illusion: on A
    p1: {deck: 0}

- name: shields can go first
  source: its clarification
  turn: p2
  p1: {play: [A = character (shields 1), Force Illusion (on A)]}
  p2: {pool: [3RD]}
  steps:
    - p2: [resolve 3RD, pick A]
    - p1: [yes, yes]
  expect:
    A: damage 0 shields 0
    p1: {deck: 8}

- name: or be saved
  source: its clarification
  turn: p2
  p1: {play: [A = character (shields 1), Force Illusion (on A)]}
  p2: {pool: [3RD]}
  steps:
    - p2: [resolve 3RD, pick A]
    - p1: [no, yes]
  expect:
    A: damage 0 shields 1
    p1: {deck: 7}

- name: unused, it stays
  turn: p2
  p1: {play: [A = character, Force Illusion (on A)]}
  p2: {pool: [3RD]}
  steps:
    - p2: [resolve 3RD, pick A]
    - p1: no
  expect:
    A: damage 3
    Force Illusion: on A

- name: a second copy is not asked once all is blocked
  p1: {pool: [2RD]}
  p2: {play: [B = character, One = 02135 (on B), Two = 02135 (on B)]}
  steps:
    - p1: [resolve 2RD, pick B]
    - p2: [ability One, yes]
  expect:
    B: damage 0
    Two: on B
    next: p2

- name: a deck of exactly the right size blocks a share of indirect damage
  p1: {pool: [3ID]}
  p2: {play: [B = character, It = 02135 (on B)], deck: [3x Filler]}
  steps:
    - p1: resolve 3ID
    - p2: yes
  expect: {B: damage 0, It: in discard, p2: {deck: 0}}

- name: damage that shields block entirely need not use it
  p1: {pool: [1RD]}
  p2: {play: [B = character (shields 1), It = 02135 (on B)]}
  steps:
    - p1: [resolve 1RD, pick B]
    - p2: yes
  expect: {B: damage 0 shields 0, It: on B, next: p2}

- name: softens a big shot
  p1: {pool: [2RD], play: [A = character]}
  p2: {play: [B = character, It = 02024 (on B)]}
  steps:
    - p1: [resolve 2RD, pick B]
    - p2: ["yes"]
  expect:
    B: damage 1
    It: exhausted

- name: not a small one, nor melee
  p1: {pool: [1RD, 2MD], play: [A = character]}
  p2: {play: [B = character, It = 02024 (on B)]}
  steps:
    - p1: [resolve 1RD, pick B]
    - p2: [pass]
    - p1: [resolve 2MD, pick B]
  expect:
    B: damage 3
    It: ready

- name: damage that a decoy takes over does not trigger the first target's shield
  p1: {play: [A = character, It = 02024 (on A)]}
  p2: {play: [B = yellow character, 08105 (on B)], pool: [2RD]}
  turn: p2
  steps:
    - p2: [resolve 2RD, pick A, yes]
    - has: [pass]
  expect:
    B: damage 2
    next: p1

- name: a modified die counts as one big shot, even against shields
  p1: {pool: [1RD, +1RD]}
  p2: {play: [B = character (shields 2), It = 02024 (on B)]}
  steps:
    - p1: [resolve 1RD, pick +1RD, pick B]
    - p2: yes
  expect: {B: damage 0 shields 1, It: exhausted}

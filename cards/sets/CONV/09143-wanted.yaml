- name: the bounty pays two
  p1: {play: [Wanted (on B)], pool: [1MD]}
  p2: {play: [B = character (damage 9), C = character]}
  steps:
    - p1: [resolve 1MD, pick B, yes]
  expect: {p1: {resources: 2}}

- name: a third player's kill pays the one who posted it
  turn: p3
  p1: {play: [Pawn1 = character, Wanted (on A)]}
  p2: {play: [A = character (damage 9), B = character]}
  p3: {pool: [2RD]}
  steps:
    - p3: [resolve 2RD, pick A]
    - p1: yes
  expect: {p1: {resources: 2}, p3: {resources: 0}}

- name: its controller gains, whoever deals the blow
  turn: p2
  p1: {play: [A = character, It = 09143 (on B)]}
  p2: {play: [B = character (damage 9), C = character], pool: [1MD]}
  steps:
    - p2: [resolve 1MD, pick B]
    - p1: yes
  expect: {p1: {resources: 2}, p2: {resources: 0}}

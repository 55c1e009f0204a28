- name: an upgrade is exhausted for a removal
  p1: {play: [A = upgrade (on Pawn1)], hand: [Neutralize], resources: 1}
  p2: {pool: [3MD]}
  steps:
    - p1: play Neutralize
  expect: {A: exhausted, p2: {pool: []}, next: p1 extra}

- name: it must be ready and yours
  p1: {play: [A = upgrade (exhausted on Pawn1)], hand: [Neutralize], resources: 1}
  p2: {play: [B = upgrade (on Pawn2)], pool: [3MD]}
  steps:
    - p1: play Neutralize
  expect: {p2: {pool: 1}}

- name: it blocks one indirect damage
  turn: p2
  p1: {play: [A = character, A99 Aquata Breather (on A)]}
  p2: {pool: [3ID]}
  steps:
    - p2: resolve 3ID
    - p1: yes
  expect:
    A: damage 2
    A99 Aquata Breather: exhausted

- name: and no other kind
  turn: p2
  p1: {play: [A = character, A99 Aquata Breather (on A)]}
  p2: {pool: [3RD]}
  steps:
    - p2: [resolve 3RD, pick A]
  expect:
    A: damage 3
    A99 Aquata Breather: ready

- name: the reprint cannot block unblockable indirect damage
  p1: {hand: ["Gas = event cost 0; play: deal 2 unblockable indirect to opponent"]}
  p2: {play: [A = character, Mask = 20118 (on A)]}
  steps:
    - p1: play Gas
    - p2: yes
  expect: {A: damage 2}

- name: the reprint blocks what a shield leaves
  p1: {pool: [2ID]}
  p2: {play: [A = character (shields 1), Mask = 20118 (on A)]}
  steps:
    - p1: resolve 2ID
    - p2: [yes, yes]
  expect: {A: damage 0 shields 0, Mask: exhausted}

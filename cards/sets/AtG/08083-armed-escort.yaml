- name: only your characters guard
  p1: {play: [Armed Escort]}
  steps:
    - lacks: [use Armed Escort]
    - expect: {Pawn1: Guardian, Pawn2: not Guardian}

- name: it leaves with the action phase
  p1: {play: [Armed Escort]}
  steps:
    - p1: [pass]
    - p2: [pass]
  expect: {Armed Escort: in discard}

- name: a character with Guardian already guards once
  p1: {play: [It = 08083, A = character; Guardian]}
  p2: {pool: [2MD, 1RD]}
  steps:
    - p1: [activate A, pick 2MD]
  expect: {A: damage 2, p2: {pool: [1RD]}, next: p2}

- name: for one turn the opponent resolves nothing
  p1: {play: [A = character, B = character], hand: [I Have Spoken]}
  p2: {play: ["Aid = support; action: resolve one of you.pool", Pawn2 = character], pool: [2R], hand: ["Trick = event cost 0; play: resolve one of you.pool"]}
  steps:
    - p1: [play I Have Spoken, activate A]
    - lacks: [resolve 2R]
    - p2: play Trick
    - p1: activate B
    - p2: resolve 2R
  expect: {p2: {resources: 2}}

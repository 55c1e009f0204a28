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

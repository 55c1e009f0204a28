- name: it readies an upgrade
  p1: {battlefield: Great Forge, play: [A = upgrade (exhausted on Pawn1)]}
  p2: {play: [B = upgrade (on Pawn2)]}
  steps:
    - p1: [use Great Forge, option 1]
  expect: {A: ready}

- name: or exhausts one
  p1: {battlefield: Great Forge, play: [A = upgrade (exhausted on Pawn1)]}
  p2: {play: [B = upgrade (on Pawn2)]}
  steps:
    - p1: [use Great Forge, option 2]
  expect: {B: exhausted}

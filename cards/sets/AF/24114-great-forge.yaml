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

- name: only its controller uses it, and downgrades are out of reach
  p1: {battlefield: It = 24114, play: [A = character, Hex = downgrade (on B)]}
  p2: {play: [B = character, Gun = upgrade (on B)]}
  turn: p2
  steps:
    - lacks: [use It]
    - p2: pass
    - p1: [use It, option 2]
  expect: {Gun: exhausted, Hex: ready}

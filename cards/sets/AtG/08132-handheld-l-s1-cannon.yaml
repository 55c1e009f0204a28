- name: a third upgrade is too many
  p1: {play: [Handheld L-S1 Cannon (on Pawn1), U = upgrade (on Pawn1)], hand: [V = upgrade cost 0], replaced: true}
  steps:
    - p1: [play V, pick U]
  expect: {U: in discard}

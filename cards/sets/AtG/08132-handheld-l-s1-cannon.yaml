- name: a third upgrade is too many
  p1: {play: [Handheld L-S1 Cannon (on Pawn1), U = upgrade (on Pawn1)], hand: [V = upgrade cost 0], replaced: true}
  steps:
    - p1: [play V, pick U]
  expect: {U: in discard}

- name: played as the third upgrade it forces a discard, from its host alone
  p1: {play: [Ace = character, A = upgrade (on Ace), B = upgrade (on Ace)], hand: [Handheld L-S1 Cannon], resources: 2, replaced: true}
  steps:
    - p1: play Handheld L-S1 Cannon
    - offers: [pick A, pick B, pick Handheld L-S1 Cannon]
    - p1: pick A
  expect: {A: in discard, B: on Ace}

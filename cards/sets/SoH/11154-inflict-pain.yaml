- name: two for two
  p1: {hand: [It = 11154], play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    A: damage 2
    B: damage 2
    It: in discard

- name: it returns when milled
  p1: {deck: [It = 11154], play: [A = character, "S = support; action: discard top 1 of you.deck"]}
  p2: {play: [B = character]}
  steps:
    - p1: [use S, "yes"]
  expect:
    It: in hand

- name: shields that block the cost do not stop the effect
  p1: {play: [A = character (shields 2)], hand: [It = 11154]}
  steps:
    - p1: play It
  expect: {A: damage 0 shields 0, Pawn2: damage 2}

- name: discarded from the hand it stays discarded
  p1: {hand: [It = 11154], pool: [2RD]}
  steps:
    - p1: reroll with It
  expect: {It: in discard, next: p2}

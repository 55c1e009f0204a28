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

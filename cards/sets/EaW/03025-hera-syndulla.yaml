- name: a free vehicle
  p1: {pool: [It Sp], hand: [V = support vehicle cost 5], play: [A = character, It = 03025]}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve It Sp]
  expect:
    V: in play

- name: it comes back
  p1: {pool: [It Sp], hand: [V = support vehicle cost 5], play: [A = character, It = 03025]}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve It Sp]
    - p2: [pass]
    - p1: [pass]
    - p1: [done]
  expect:
    V: in hand

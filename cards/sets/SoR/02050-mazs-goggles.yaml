- name: needs Yellow on the team
  p1: {hand: [It = 02050], resources: 1, play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - lacks: [play It]

- name: anyone may wear it
  p1: {hand: [It = 02050], resources: 1, play: [A = character, X = yellow character]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It, pick A]
  expect:
    It: on A

- name: you pick the event
  p1: {play: [A = character, It = 02050 (on A)], pool: [It Sp]}
  p2: {hand: [E = event, F = event, U = upgrade], play: [B = character]}
  steps:
    - p1: [resolve It Sp]
    - offers: [pick E, pick F]
    - p1: [pick E]
  expect:
    E: in discard
    p1: {sees: [F, U]}

- name: a hand with no event is seen and kept
  p1: {play: [It = 02050 (on Pawn1)], pool: [It Sp]}
  p2: {hand: [A = support, B = upgrade]}
  steps:
    - p1: resolve It Sp
  expect: {p1: {sees: [A, B]}, p2: {hand: 2}}

- name: two more resources ready a card
  p1: {hand: [It = 11136], resources: 6, play: [A = character, X = character leader (exhausted), T = support vehicle (exhausted), S = support (exhausted)]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It, "yes"]
    - offers: [pick X, pick T]
    - p1: [pick T]
  expect:
    T: ready
    It: on X
    p1: {resources: 0}

- name: the special exhausts it to ready one
  p1: {play: [A = character (exhausted), It = 11136 (on A)], pool: [It Sp]}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve It Sp]
  expect:
    A: ready
    It: exhausted

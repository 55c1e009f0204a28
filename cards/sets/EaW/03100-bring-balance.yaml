- name: catches up
  p1: {hand: [It = 03100, Filler], play: [A = character], resources: 5}
  p2: {hand: [4x Filler], play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    p1: {hand: 4}

- name: only an opponent with more cards can be chosen
  p1: {hand: [It = 03100, Filler], resources: 1}
  p2: {hand: [Filler]}
  p3: {hand: [4x Filler]}
  steps:
    - p1: play It
  expect: {p1: {hand: 4}}

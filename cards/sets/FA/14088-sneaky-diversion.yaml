- name: the top card takes the detected card's place
  p1: {hand: [It = 14088], resources: 0}
  p2: {hand: [A = event (detected), B = event], deck: [C = event, Filler]}
  steps:
    - p1: [play It]
  expect: {C: detected in hand, p2: {deck: [A, Filler]}}

- name: an empty deck has nothing to switch
  p1: {hand: [It = 14088], resources: 0}
  p2: {hand: [A = event (detected)], deck: []}
  steps:
    - p1: [play It]
  expect: {A: in hand}

- name: its player's own detected card can be switched
  p1: {hand: [It = 14088, A = event (detected)], deck: [C = event, Filler]}
  p2: {hand: [B = event]}
  steps:
    - p1: play It
  expect: {C: detected in hand, A: not detected in deck}

- name: disarms the ready
  p1: {play: [A = red character, C = red character], hand: [It = 03063], resources: 5}
  p2: {play: [B = character, W = upgrade weapon (on B), F = character (exhausted), V = upgrade weapon (on F)]}
  steps:
    - p1: [play It]
  expect:
    W: in discard
    V: in play

- name: one Red is too few
  p1: {play: [A = red character], hand: [It = 03063], resources: 5}
  p2: {play: [B = character, W = upgrade weapon (on B)]}
  steps:
    - p1: [play It]
  expect:
    W: in play

- name: a weapon on a support is safe, and your own is not
  p1: {play: [A = red character, B = red character, Mine = upgrade weapon (on A)], hand: [It = 03063], resources: 2}
  p2: {play: [F = character, V = support vehicle, Gun = upgrade weapon mod (on V), W = upgrade weapon (on F), Hat = upgrade equipment (on F)]}
  steps:
    - p1: play It
    - offers: [pick Mine, pick W]

- name: two characters lose a weapon each
  p1: {play: [A = red character, B = red character], hand: [Drop 'Em], resources: 9}
  p2: {play: [X = character, Y = character, Gun = upgrade weapon (on X), Axe = upgrade weapon (on X), Bow = upgrade weapon (on Y), Hat = upgrade (on Y)]}
  steps:
    - p1: [play Drop 'Em, pick Gun]
    - offers: [pick Bow, done]
    - p1: pick Bow
  expect:
    p2: {hand: [Gun, Bow]}

- name: one red character is not enough
  p1: {play: [A = red character], hand: [Drop 'Em], resources: 9}
  p2: {play: [Gun = upgrade weapon (on Pawn2)]}
  steps:
    - p1: play Drop 'Em
  expect:
    p2: {hand: []}
    next: p2

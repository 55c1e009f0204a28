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

- name: one character gives up only one weapon, which goes to its owner
  p1: {hand: [Drop 'Em], resources: 2, play: [A = red character, B = red character]}
  p2: {play: [C = character, Gun = weapon upgrade (owner p1 on C), Axe = weapon upgrade (on C)]}
  steps:
    - p1: [play Drop 'Em, pick Gun]
  expect: {p1: {hand: [Gun]}, Axe: on C, next: p2}

- name: any upgrade is discarded
  p1: {play: [A = red character, Hat = upgrade (on A)], hand: [Law and Order], resources: 3}
  p2: {play: [B = character, Gun = upgrade (on B), Tank = support]}
  steps:
    - p1: play Law and Order
    - offers: [pick Hat, pick Gun]
    - p1: pick Gun
  expect:
    Gun: in discard

- name: nothing without a red character
  p1: {hand: [Law and Order], resources: 3}
  p2: {play: [B = character, Gun = upgrade (on B)]}
  steps:
    - p1: play Law and Order
  expect:
    Gun: on B

- name: your own upgrade must go if it is the only one, and a downgrade is safe
  p1: {play: [A = red character, Gun = upgrade (on A)], hand: [Law and Order], resources: 3}
  p2: {play: [Wound = downgrade (on A)]}
  steps:
    - p1: play Law and Order
  expect: {Gun: in discard, Wound: in play}

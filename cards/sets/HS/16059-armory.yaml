- name: a red bearer draws a card
  p1: {play: [A = red character, B = blue character, Armory], hand: [Gun = upgrade weapon cost 2, Kit = upgrade cost 0], resources: 1}
  steps:
    - p1: [use Armory, pick A]
  expect: {Gun: on A, p1: {hand: 2, resources: 0, discard: [Armory]}}

- name: another does not
  p1: {play: [A = red character, B = blue character, Armory], hand: [Gun = upgrade weapon cost 2], resources: 1}
  steps:
    - p1: [use Armory, pick B]
  expect: {Gun: on B, p1: {hand: 0}}

- name: the charmed player discards and may strike back
  p1: {play: [Mok Shaiz's Majordomo]}
  p2: {play: [Foe = character (charm 1)], hand: [A = event, B = event]}
  steps:
    - p1: use Mok Shaiz's Majordomo
    - p2: [pick B, yes, pick Mok Shaiz's Majordomo]
  expect: {Foe: charm 0, Mok Shaiz's Majordomo: damage 1, p2: {hand: [A]}}

- name: no discard, no damage
  p1: {play: [Mok Shaiz's Majordomo]}
  p2: {play: [Foe = character (charm 1)]}
  steps:
    - p1: use Mok Shaiz's Majordomo
  expect: {Foe: charm 0, next: p2}

- name: activating may charm a character
  p1: {play: [Mok Shaiz's Majordomo]}
  steps:
    - p1: [activate Mok Shaiz's Majordomo, yes, pick Pawn2]
  expect: {Pawn2: charm 1}

- name: a charm on your own character makes you discard and strike
  p1: {play: [It = 24098 (charm 1)], hand: [H = event]}
  steps:
    - p1: [use It, yes, pick Pawn2]
  expect: {H: in discard, Pawn2: damage 1}

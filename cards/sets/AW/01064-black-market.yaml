- name: the special draws two and plays an upgrade for 1 less
  p1: {play: [Hero = character, Black Market], pool: [Black Market Sp], resources: 2, hand: [Kit = upgrade cost 1, Tank = support cost 1], deck: [Gun = upgrade cost 3, Dear = upgrade cost 4, Filler]}
  steps:
    - p1: [resolve Black Market Sp, yes]
    - offers: [pick Kit, pick Gun]
    - p1: pick Gun
  expect:
    Gun: on Hero
    p1: {resources: 0, hand: [Kit, Tank, Dear]}

- name: the play is optional, and does not need the draw
  p1: {play: [Hero = character, Black Market], pool: [Black Market Sp], hand: [Kit = upgrade cost 1], deck: [Filler]}
  steps:
    - p1: [resolve Black Market Sp, no]
  expect:
    p1: {hand: [Kit, Filler]}

- name: a card just drawn can be played, and replacing an upgrade adds to the discount
  p1: {play: [A = character, Old = upgrade cost 2 (on A), It = 01064], pool: [It Sp], deck: [New = upgrade cost 4, Filler, Filler], resources: 1}
  steps:
    - p1: [resolve It Sp, yes]
  expect: {New: on A, Old: in discard, p1: {resources: 0, hand: [Filler]}}

- name: one copy of a blue card pays for the other
  p1: {play: [Ace = character, The Force is Strong], hand: [2x Shrine = blue support cost 4, Robe = blue upgrade cost 1, 2x Tank = red support cost 4]}
  steps:
    - p1: use The Force is Strong
    - offers: [pick Shrine, pick Robe]
    - p1: pick Shrine
  expect:
    p1: {play: [Ace, The Force is Strong, Shrine], discard: [Shrine], hand: [Robe, Tank, Tank]}
    The Force is Strong: exhausted

- name: without a second copy nothing is played
  p1: {play: [Ace = character, The Force is Strong], hand: [Shrine = blue support cost 4, Robe = blue upgrade cost 1]}
  steps:
    - p1: [use The Force is Strong, pick Shrine]
  expect:
    p1: {discard: [Shrine], hand: [Robe]}

- name: a copy is any card of the same title, whatever its colour
  script: |
    card X1 "Twin"
      blue support cost 4
    card X2 "Twin"
      red support cost 4
  p1: {play: [It = 01125], hand: [A = X1, B = X2]}
  steps:
    - p1: use It
  expect: {A: in discard, B: in play, It: exhausted}

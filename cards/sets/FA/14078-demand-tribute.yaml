- name: two colours lose two cards
  p1: {play: [A = character scoundrel], hand: [It = 14078], resources: 2}
  p2: {play: [B = red character, C = red character, G = character], hand: [4x Filler]}
  steps:
    - p1: [play It]
  expect: {p2: {hand: 2}}

- name: it needs a scoundrel
  p1: {hand: [It = 14078], resources: 2}
  p2: {play: [B = red character], hand: [Filler]}
  steps:
    - p1: [play It]
  expect: {p2: {hand: 1}}

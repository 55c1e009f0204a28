- name: needs a Blue character
  p1: {hand: [It = 02055], play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - lacks: [play It]

- name: two more actions
  p1: {play: [A = character, It = 02055 (on A)], pool: [It Sp, 1R, 1Dr]}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve It Sp, resolve 1R, resolve 1Dr]
  expect:
    next: p2

- name: two specials resolved together give four actions
  p1: {play: [A = blue character, One = 02055 (on A), Two = 02055 (on A)], pool: [One Sp, Two Sp], hand: [4x Cart = support cost 0]}
  steps:
    - p1: [resolve One Sp, resolve Two Sp, play Cart, play Cart, play Cart, play Cart]
  expect: {p1: {hand: 0}, next: p2}

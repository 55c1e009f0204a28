- name: it turns a die and becomes the mastery
  p1: {play: [A = blue character, B = blue character, It = 14070 (on A)], pool: [It Sp], discard: [Form = 14069]}
  p2: {pool: [3RD]}
  steps:
    - p1: [resolve It Sp, side 1R, "yes"]
  expect: {Form: on A, It: in discard, p2: {pool: [1R]}}

- name: it needs a blue host
  p1: {hand: [It = 14070], resources: 2}
  steps:
    - lacks: [play It]

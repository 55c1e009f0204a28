- name: it draws three and discounts an ability
  p1: {play: [A = character, It = 09068 (on A)], pool: [It Sp], resources: 1, deck: [X = blue upgrade ability cost 2, Y = red upgrade ability cost 0, Z = blue upgrade cost 0]}
  steps:
    - p1: [resolve It Sp, yes]
  expect:
    X: on A
    p1: {hand: [Y, Z], deck: [It], resources: 0}

- name: it needs a Jedi
  p1: {hand: [It = 09068], resources: 1}
  steps:
    - lacks: [play It]

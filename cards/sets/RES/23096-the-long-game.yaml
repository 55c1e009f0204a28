- name: two blanks buy a discount
  p1: {hand: [Game = 23096, Cart = support cost 1], pool: [trooper 2RD, vehicle 2MD, 1R]}
  steps:
    - p1: play Game
  expect: {Cart: in play, p1: {pool: ["-", "-", 1R]}}

- name: one is not enough
  p1: {hand: [Game = 23096, Cart = support cost 1], pool: [trooper 2RD]}
  steps:
    - p1: play Game
  expect: {Cart: in hand, p1: {pool: ["-"]}}

- name: a die already on its only blank cannot be one of the two
  p1: {play: [A = character trooper die 1RD 2RD 3RD 1Sh 1R -], hand: [It = 23096, Gun = upgrade cost 1], pool: [A -, support vehicle 2RD]}
  steps:
    - p1: play It
  expect: {Gun: in hand, next: p2}

- name: a Red support sets him off
  p1: {play: [Wrecker = 23061], hand: [Tank = red support, Cart = support], pool: [Wrecker 2ID, 3MD]}
  steps:
    - p1: play Cart
    - p2: pass
    - p1: [play Tank, "yes"]
  expect: {Pawn2: damage 3, p1: {pool: [3MD]}}

- name: any die becomes indirect damage
  p1: {play: [Wrecker = 23061], pool: [2R]}
  steps:
    - p1: use Wrecker
  expect: {Pawn2: damage 2}

- name: the damage moves past shields
  p1: {hand: [It = 02086], play: [A = character]}
  p2: {play: [B = character (damage 3), C = character (shields 1)]}
  steps:
    - p1: [play It, number 2, pick C]
  expect:
    B: damage 1
    C: damage 2 shields 1

- name: no more moves than the receiver has health left
  p1: {hand: [It = 02086]}
  p2: {play: [B = character (damage 3), C = character (damage 9)]}
  steps:
    - p1: [play It, pick B, number 2, pick C]
  expect: {B: damage 2, C: defeated}

- name: the damage may go to your own character
  p1: {hand: [It = 02086], play: [A = character]}
  p2: {play: [B = character (damage 3)]}
  steps:
    - p1: [play It, number 1]
  expect: {B: damage 2, A: damage 1}

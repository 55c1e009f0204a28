- name: a fallen character returns exhausted and half hurt
  p1: {defeated: [A = character health 11], hand: [Dark Ritual], resources: 5}
  p2: {defeated: [B = character]}
  steps:
    - p1: play Dark Ritual
  expect:
    A: not defeated exhausted damage 5
    B: defeated

- name: an elite character comes back with both dice
  p1: {play: [A = character], defeated: [B = unique character points 10/13 health 11 die 1MD 2RD 2ID 1Sh 1R - (elite)], hand: [It = 07006], resources: 5}
  steps:
    - p1: play It
  expect:
    B: damage 5 dice 2 exhausted elite

- name: odd health rounds down, and the opponent's fallen stay down
  p1: {play: [A = character], defeated: [B = character health 9], hand: [It = 07006], resources: 5}
  p2: {defeated: [C = character]}
  steps:
    - p1: play It
  expect: {B: damage 4 exhausted not defeated, C: defeated}

- name: a character defeated in play returns without its old damage
  p1: {play: [A = character, B = character health 9 die 1RD 2RD 3RD 1Sh 1R - (damage 8)], hand: [It = 07006], resources: 5, pool: [2RD]}
  steps:
    - p1: [resolve 2RD, pick B]
    - p2: pass
    - p1: play It
  expect: {B: damage 4 exhausted dice 1}

- name: moves two damage to a friend, past shields
  p1: {play: [Ace = character (damage 3), Pal = character (shields 1), Kid = character], hand: [Draw Attention]}
  p2: {play: [Foe = character (damage 2)]}
  steps:
    - p1: play Draw Attention
    - offers: [number 0, number 1, number 2]
    - p1: number 2
    - offers: [pick Pal, pick Kid]
    - p1: pick Pal
  expect:
    Ace: damage 1
    Pal: damage 2 shields 1

- name: moves no more than the friend can take
  source: Rules Reference, part 8, Move
  p1: {play: [Ace = character (damage 3), Pal = character health 1], hand: [Draw Attention]}
  steps:
    - p1: [play Draw Attention, number 2]
  expect:
    Ace: damage 2
    Pal: defeated

- name: a lone character keeps its damage
  p1: {play: [Ace = character (damage 3)], hand: [Draw Attention]}
  steps:
    - p1: play Draw Attention
  expect:
    Ace: damage 3

- name: a single damage may be moved, and it can defeat the friend
  p1: {play: [A = character (damage 3), B = character (damage 9)], hand: [Draw Attention]}
  steps:
    - p1: [play Draw Attention, pick A, number 1]
  expect: {A: damage 2, B: defeated}

- name: no damage need be moved
  p1: {play: [Hurt = character (damage 3), Friend = character], hand: [Draw Attention]}
  steps:
    - p1: [play Draw Attention, number 0]
  expect: {Hurt: damage 3, Friend: damage 0}

- name: the reprint moves no more than the remaining health
  p1: {play: [A = character (damage 3), B = character (damage 9)], hand: [17035]}
  steps:
    - p1: [play Draw Attention, pick A, number 2]
  expect: {A: damage 2, B: defeated}

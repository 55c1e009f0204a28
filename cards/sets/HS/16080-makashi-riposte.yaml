- name: a master pierces and gains shields
  p1: {play: [A = blue character, Form = 16084 (on A)], hand: [Makashi Riposte], pool: [Form 2MD, 3MD]}
  p2: {play: [Foe = character (shields 1)]}
  steps:
    - p1: [play Makashi Riposte, pick Foe]
  expect: {Foe: damage 2 shields 1, A: shields 2}

- name: renewed by a novice, it only pierces
  p1: {play: [A = blue character die 1MD 2RD 3ID 1Sh 1R -], discard: [Makashi Riposte], resources: 1, pool: [A 1MD]}
  steps:
    - p1: [renew Makashi Riposte, pick Pawn2]
  expect: {Pawn2: damage 1, A: shields 0, p1: {aside: [Makashi Riposte], resources: 0}}

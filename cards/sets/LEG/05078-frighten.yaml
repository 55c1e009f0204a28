- name: three shields in all come off
  p1: {hand: [Frighten], resources: 1}
  p2: {play: [A = character (shields 2), B = character (shields 3)]}
  steps:
    - p1: [play Frighten, number 2]
    - offers: [number 0, number 1]
    - p1: number 1
  expect:
    A: shields 0
    B: shields 2
    next: p1 extra

- name: your own shields can go, and you may stop short
  p1: {play: [A = character (shields 2)], hand: [Frighten], resources: 1, pool: [1R]}
  p2: {play: [B = character (shields 3)]}
  steps:
    - p1: play Frighten
    - p1: [number 1, number 0]
  expect: {A: shields 1, B: shields 3, next: p1 extra}

- name: a character that is spared has lost no shield
  p1: {hand: [Frighten], resources: 1, pool: [1R]}
  p2: {play: [B = blue character (shields 2), Saber = 08071 (on B)]}
  steps:
    - p1: [play Frighten, number 0]
  expect: {B: shields 2, Saber: ready, next: p1 extra}

- name: the opponent picks a die to lose
  p1: {pool: [1R], hand: [Free Fall], resources: 9}
  p2: {pool: [2RD, 3RD]}
  steps:
    - p1: play Free Fall
    - p2: pick 2RD
  expect:
    p2: {pool: [3RD]}
    next: p1 extra

- name: the opponent's own removal does not spend their Stolen Datapad
  p1: {hand: [Free Fall, Y = event cost 0], resources: 1}
  p2: {play: [B = character spy, Stolen Datapad (on B)], pool: [2RD]}
  steps:
    - p1: play Free Fall
  expect: {p2: {pool: 0}, Stolen Datapad: on B, next: p1 extra}

- name: an opponent with no dice is no way out
  p1: {hand: [Free Fall], resources: 1}
  p2: {}
  p3: {pool: [2RD]}
  steps:
    - p1: play Free Fall
  expect: {p3: {pool: 0}}

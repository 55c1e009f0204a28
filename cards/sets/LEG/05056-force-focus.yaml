- name: showing a blue card turns an opposing die as well
  p1: {play: [A = blue character, Force Focus (on A)], pool: [Force Focus Sp, 2R], hand: [B = blue event, C = red event]}
  p2: {pool: [3RD]}
  steps:
    - p1: [resolve Force Focus Sp, pick 2R, side 1RD, yes, side -]
  expect:
    p1: {pool: [1RD], hand: 2}
    p2: {pool: ["-"], sees: [B]}

- name: without one only yours turns
  p1: {play: [A = blue character, Force Focus (on A)], pool: [Force Focus Sp, 2R], hand: [C = red event]}
  p2: {pool: [3RD]}
  steps:
    - p1: [resolve Force Focus Sp, pick 2R, side 1RD]
  expect:
    p2: {pool: [3RD]}
    next: p2

- name: with a blue character it goes on anyone
  p1: {play: [A = blue character, B = red character], hand: [Force Focus], resources: 2}
  steps:
    - p1: play Force Focus
    - offers: [pick A, pick B]

- name: without one it cannot be played
  p1: {hand: [Force Focus], resources: 2}
  p2: {play: [A = blue character]}
  steps:
    - lacks: [play Force Focus]

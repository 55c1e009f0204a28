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

- name: resolved from an opponent's pool, its die is yours and not theirs
  source: Part 8, Resolving opponent's die
  p1: {play: [A = red character], pool: [1R], hand: [Sensor Placement, Card = blue event cost 9], resources: 2}
  p2: {play: [B = character, It = 05056 (on B)], pool: [It Sp, 2MD, 2RD]}
  steps:
    - p1: play Sensor Placement
    - offers: [pick 1R, pick It Sp]
    - p1: [pick 1R, side 1Sh, yes]
    - offers: [pick 2MD, pick 2RD]

- name: with no other die of yours an opposing die can still be turned
  p1: {play: [A = blue character, Force Focus (on A)], pool: [Force Focus Sp], hand: [Azure = blue event cost 9]}
  p2: {pool: [2RD]}
  steps:
    - p1: [resolve Force Focus Sp, side 1R, yes, side -]
  expect: {p1: {pool: [], hand: [Azure]}, p2: {pool: ["-"]}}

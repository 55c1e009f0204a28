- name: a guardian activates and damage moves
  p1: {play: ["A = character; Guardian", B = character (damage 3)], hand: [I'm Alright Pal]}
  steps:
    - p1: play I'm Alright Pal
  expect: {A: exhausted damage 2, B: ready damage 1}

- name: without one nothing moves
  p1: {play: [A = character, B = character (damage 3)], hand: [I'm Alright Pal]}
  steps:
    - p1: play I'm Alright Pal
  expect: {A: ready, B: damage 3}

- name: a single damage moves, since as much is done as can be
  p1: {play: ["A = character; Guardian", B = character (damage 1)], hand: [I'm Alright Pal]}
  steps:
    - p1: play I'm Alright Pal
  expect: {A: exhausted damage 1, B: ready damage 0}

- name: damage that has nowhere to go is not on offer
  p1: {play: ["A = character; Guardian (damage 1)"], hand: [I'm Alright Pal]}
  p2: {play: [B = character (damage 3)]}
  steps:
    - p1: play I'm Alright Pal
  expect: {A: damage 3, B: damage 1}

- name: damage moves from an opponent past shields, ahead of the guarding
  p1: {play: [Wall = character die 1R 1R 1R 1R 1R 1R; Guardian (shields 1)], hand: [I'm Alright Pal]}
  p2: {play: [Foe = character (damage 3)], pool: [1RD]}
  steps:
    - p1: play I'm Alright Pal
    - expect: {Foe: damage 1, Wall: damage 2 shields 1}
    - p1: pick 1RD
  expect: {Wall: damage 2 shields 0, p2: {pool: 0}}

- name: a keyword with a number is Guardian too
  p1: {play: [Obi = 22045, Mate = character (damage 2)], hand: [I'm Alright Pal]}
  steps:
    - p1: play I'm Alright Pal
  expect: {Obi: exhausted damage 2, Mate: damage 0}

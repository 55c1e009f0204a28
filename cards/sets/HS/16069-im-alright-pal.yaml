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

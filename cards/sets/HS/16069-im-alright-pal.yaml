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

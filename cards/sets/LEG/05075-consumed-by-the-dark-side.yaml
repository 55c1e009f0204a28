- name: a blue character's pain blanks a die
  p1: {play: [A = blue character, B = red character], hand: [Consumed By The Dark Side]}
  p2: {pool: [D = 3MD]}
  steps:
    - p1: play Consumed By The Dark Side
  expect:
    A: damage 1
    p2: {pool: [D -]}

- name: nothing without one
  p1: {hand: [Consumed By The Dark Side]}
  p2: {pool: [3MD]}
  steps:
    - p1: play Consumed By The Dark Side
  expect:
    p2: {pool: [3MD]}

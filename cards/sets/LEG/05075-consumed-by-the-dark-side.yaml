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

- name: blocked damage pays, and a die with no blank is no choice
  p1: {play: [A = blue character (shields 1)], hand: [Consumed By The Dark Side]}
  p2: {play: [B = character die 1MD 2MD 3MD 1R 1R 1Sh], pool: [B 3MD, 2RD]}
  steps:
    - p1: play Consumed By The Dark Side
  expect: {A: damage 0 shields 0, p2: {pool: [B 3MD, "-"]}}

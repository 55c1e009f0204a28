- name: a Jedi's die shields an apprentice
  p1: {play: [A = character jedi die 1RD 2RD 3RD 1Sh 1R -, B = character apprentice die 1RD 2RD 3RD 1Sh 1R -], pool: [A 1R, B 1R], hand: [It = 14034], resources: 0}
  steps:
    - p1: [play It]
  expect: {B: shields 3, p1: {pool: [B 1R]}}

- name: a Jedi upgrade's die does not pay, nor an opposing Jedi's
  p1: {play: [A = character apprentice], pool: [upgrade jedi 1R], hand: [It = 14034]}
  p2: {pool: [character jedi 2MD]}
  steps:
    - p1: play It
  expect: {A: shields 0, p1: {pool: 1}, p2: {pool: 1}, next: p2}

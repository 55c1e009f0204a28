- name: a Jedi's die shields an apprentice
  p1: {play: [A = character jedi die 1RD 2RD 3RD 1Sh 1R -, B = character apprentice die 1RD 2RD 3RD 1Sh 1R -], pool: [A 1R, B 1R], hand: [It = 14034], resources: 0}
  steps:
    - p1: [play It]
  expect: {B: shields 3, p1: {pool: [B 1R]}}

- name: one more health, or two for a pirate or a bounty hunter
  p1: {play: [A = character, B = character pirate, C = character bounty-hunter, X = 15093 (on A), Y = 15093 (on B), Z = 15093 (on C)]}
  steps:
    - p1: activate A
  expect: {A: health 11, B: health 12, C: health 12}

- name: the reprint gives two, not three, to one who is both
  p1: {play: [A = character pirate bounty-hunter, B = character, X = 20230 (on A), Y = 20230 (on B)]}
  expect: {A: health 12, B: health 11}

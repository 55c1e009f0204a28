- name: a right guess removes the die
  p1: {hand: [Bendu's Foresight], resources: 1}
  p2: {pool: [3MD]}
  luck: [1R]
  steps:
    - p1: [play Bendu's Foresight, number 1]
  expect: {p2: {pool: []}, next: p2}

- name: a wrong guess gets one more try
  p1: {hand: [Bendu's Foresight], resources: 1}
  p2: {pool: [3MD]}
  luck: [1R, 1Sh]
  steps:
    - p1: [play Bendu's Foresight, number 0, "yes", number 3]
  expect: {p2: {pool: [1Sh]}, next: p2}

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

- name: a blank has the value 0, and the second try may take another die
  p1: {hand: [It = 18088], resources: 1}
  p2: {pool: [3MD, 2RD]}
  luck: [1R, "-"]
  steps:
    - p1: [play It, number 2, pick 3MD, "yes", number 0, pick 2RD]
  expect: {p2: {pool: [1R]}}

- name: a value of X can be named
  p1: {hand: [It = 18088], resources: 1}
  p2: {play: [Bay = 01031], pool: [Bay -], hand: [7x Filler]}
  luck: [Bay XRD]
  steps:
    - p1: [play It, number 7]
  expect: {p2: {pool: []}}

- name: a value that an ability raises can be named
  p1: {hand: [It = 18088], resources: 1}
  p2: {play: ["B = character; ongoing: you.pool gets +3 value"], pool: [3MD]}
  luck: [3MD]
  steps:
    - p1: [play It, number 6]
  expect: {p2: {pool: []}}

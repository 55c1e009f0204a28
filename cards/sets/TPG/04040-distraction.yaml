- name: the opponent picks between two
  p1: {hand: [Distraction], resources: 1}
  p2: {pool: [1R, 2R, 3R]}
  steps:
    - p1: [play Distraction, pick 1R, pick 2R]
    - offers: [pick 1R, pick 2R]
    - p2: [pick 1R]
  expect: {p2: {pool: [2R, 3R]}}

- name: a lone die stays
  p1: {hand: [Distraction], resources: 1}
  p2: {pool: [1R]}
  steps:
    - p1: [play Distraction]
  expect: {p2: {pool: 1}}

- name: your own protected die may be one of the two, so the other must go
  p1: {play: [TIE Pilot], pool: [TIE Pilot 1F, 2RD], hand: [It = 04040], resources: 1}
  p2: {pool: [3MD]}
  steps:
    - p1: [play It, pick 2RD]
  expect: {p1: {pool: 2}, p2: {pool: []}, next: p2}

- name: Watto's die is safe from this blue event though his own player picks
  p1: {hand: [It = 04040], resources: 1}
  p2: {play: [Watto = 09038], pool: [Watto 1R, 3MD]}
  steps:
    - p1: play It
  expect: {p2: {pool: [Watto 1R]}, next: p2}

- name: a blue character rerolls a die
  luck: [1R]
  p1: {play: [The Force, Hero = blue character]}
  p2: {pool: [3MD]}
  steps:
    - p1: use The Force
  expect: {The Force: exhausted, p2: {pool: [1R]}}

- name: nobody else can
  p1: {play: [The Force, Hero = red character die 1MD 2RD 3ID 1Sh 1R -]}
  p2: {pool: [3MD]}
  steps:
    - lacks: [use The Force]

- name: it cannot be used while exhausted
  p1: {play: [A = blue character, 24084 (exhausted)], pool: [1R]}
  steps:
    - lacks: [use The Force]

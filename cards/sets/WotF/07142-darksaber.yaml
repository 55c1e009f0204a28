- name: fourteen points add nothing
  p1: {play: [A = character points 14/20 die 1RD 2RD 3MD 1Sh 1R -, Darksaber (on A)], pool: [Darksaber 1R]}
  steps:
    - p1: resolve Darksaber 1R
  expect:
    p1: {resources: 1}

- name: fifteen add one
  p1: {play: [A = character points 15/20 die 1RD 2RD 3MD 1Sh 1R -, Darksaber (on A)], pool: [Darksaber 1R]}
  steps:
    - p1: resolve Darksaber 1R
  expect:
    p1: {resources: 2}

- name: twenty as an elite add two
  p1: {play: [A = character points 15/20 die 1RD 2RD 3MD 1Sh 1R - (elite), Darksaber (on A)], pool: [Darksaber 1R]}
  steps:
    - p1: resolve Darksaber 1R
  expect:
    p1: {resources: 3}

- name: it moves on when its host falls
  p1: {play: [A = character (damage 9), B = character, Darksaber (on A)], pool: [1RD]}
  steps:
    - p1: [resolve 1RD, pick A, yes]
  expect:
    Darksaber: on B

- name: even blocked damage may pay, but only once
  turn: p2
  p1: {play: [A = character (shields 1), Torment (on A)]}
  p2: {pool: [1RD, 2RD]}
  steps:
    - p2: [resolve 1RD, pick A]
    - p1: yes
    - p2: [resolve 2RD, pick A]
  expect:
    Torment: exhausted
    p1: {resources: 1}
    next: p1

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

- name: a lethal blow leaves nothing to exhaust
  p1: {play: [A = character (damage 9), B = character, It = 07017 (on A)]}
  p2: {pool: [2MD]}
  turn: p2
  steps:
    - p2: [resolve 2MD, pick A]
  expect: {p1: {resources: 0}, next: p1}

- name: a leader makes it a guardian
  p1: {play: [It = 09074, A = character leader]}
  p2: {pool: [2MD]}
  steps:
    - p1: [activate It, pick 2MD]
  expect:
    It: damage 2
    p2: {pool: []}

- name: their leader does not
  p1: {play: [It = 09074]}
  p2: {play: [F = character leader], pool: [2MD]}
  steps:
    - p1: activate It
  expect:
    next: p2

- name: a leader that is an upgrade is enough
  p1: {play: [Guard = 09074, D = droid character, Meebur Gascon (on D)]}
  p2: {pool: [2RD]}
  steps:
    - p1: [activate Guard, pick 2RD]
  expect: {Guard: damage 2, p2: {pool: 0}}

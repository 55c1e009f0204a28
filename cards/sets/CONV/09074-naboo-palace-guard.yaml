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

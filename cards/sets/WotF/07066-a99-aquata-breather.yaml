- name: it blocks one indirect damage
  turn: p2
  p1: {play: [A = character, A99 Aquata Breather (on A)]}
  p2: {pool: [3ID]}
  steps:
    - p2: resolve 3ID
    - p1: yes
  expect:
    A: damage 2
    A99 Aquata Breather: exhausted

- name: and no other kind
  turn: p2
  p1: {play: [A = character, A99 Aquata Breather (on A)]}
  p2: {pool: [3RD]}
  steps:
    - p2: [resolve 3RD, pick A]
  expect:
    A: damage 3
    A99 Aquata Breather: ready

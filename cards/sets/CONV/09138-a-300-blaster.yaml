- name: it outlives its host
  p1: {play: [A = character (damage 9), B = character, It = 09138 (on A)], pool: [1MD]}
  steps:
    - p1: [resolve 1MD, pick A, yes]
  expect:
    It: on B

- name: its die leaves the pool as it redeploys
  turn: p2
  p1: {play: [A = character (damage 9), B = character, A-300 Blaster (on A)], pool: [A-300 Blaster 2RD]}
  p2: {pool: [1MD]}
  steps:
    - p2: [resolve 1MD, pick A]
    - p1: yes
  expect: {A-300 Blaster: on B, p1: {pool: 0}}

- name: it outlives its host
  p1: {play: [A = character (damage 9), B = character, It = 09138 (on A)], pool: [1MD]}
  steps:
    - p1: [resolve 1MD, pick A, yes]
  expect:
    It: on B

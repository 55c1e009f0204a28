- name: it outlives a droid
  p1: {play: [A = character droid (damage 9), B = character, It = 09033 (on A)], pool: [1MD]}
  steps:
    - p1: [resolve 1MD, pick A, yes]
  expect:
    It: on B

- name: it falls with anyone else
  p1: {play: [A = character (damage 9), B = character, It = 09033 (on A)], pool: [1MD]}
  steps:
    - p1: [resolve 1MD, pick A]
  expect:
    It: in discard

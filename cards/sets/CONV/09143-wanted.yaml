- name: the bounty pays two
  p1: {play: [Wanted (on B)], pool: [1MD]}
  p2: {play: [B = character (damage 9), C = character]}
  steps:
    - p1: [resolve 1MD, pick B, yes]
  expect: {p1: {resources: 2}}

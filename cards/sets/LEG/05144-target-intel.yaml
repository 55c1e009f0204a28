- name: indirect damage is aimed
  p1: {pool: [3ID, 2MD], hand: [Target Intel]}
  p2: {play: [A = character, B = character]}
  steps:
    - p1: [play Target Intel, pick B]
  expect:
    B: damage 3

- name: you take the removed die's value as indirect damage
  p1: {play: [A = character, B = character], hand: [Crash Landing], pool: [1MD]}
  p2: {pool: [3ID, 2R]}
  steps:
    - p1: play Crash Landing
    - offers: [pick 1MD, pick 3ID]
    - p1: [pick 3ID, 1 to A]
  expect:
    A: damage 1
    B: damage 2
    p2: {pool: [2R]}

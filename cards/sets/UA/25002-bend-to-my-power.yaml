- name: the value must be below one blue character's damage
  p1: {play: [A = blue character (damage 3), B = blue character (damage 1), C = red character (damage 5)], hand: [Bend To My Power]}
  p2: {pool: [1R, 2R, 3R]}
  steps:
    - p1: play Bend To My Power
    - offers: [pick 1R, pick 2R]
    - p1: pick 2R
  expect: {p2: {pool: [1R, 3R]}}

- name: an undamaged character removes not even a blank
  p1: {hand: [Bend To My Power], play: [A = blue character, R = red character (damage 4)]}
  p2: {play: [B = blue character (damage 4)], pool: ["-"]}
  steps:
    - p1: play Bend To My Power
  expect: {p2: {pool: 1}}

- name: the lost health can be the last
  p1: {hand: [It = 09161], resources: 1}
  p2: {play: [F = character (damage 9), G = character]}
  steps:
    - p1: [play It, pick F]
  expect:
    F: defeated

- name: two add up, and the health returns when one is discarded
  p1: {play: [A = character, Medic = 11088], pool: [Medic Sp]}
  p2: {play: [F = character, One = 09161 (on A), Two = 09161 (on A)]}
  steps:
    - expect: {A: health 8}
    - p1: [resolve Medic Sp, pick A, pick One]
  expect: {A: health 9}

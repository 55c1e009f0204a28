- name: it stocks a support
  p1: {play: [A = character, Bucket = 12099], pool: [Bucket Sp]}
  steps:
    - p1: [resolve Bucket Sp, option 1]
  expect: {Bucket: resources 1, p1: {resources: 1}}

- name: it repairs one
  p1: {play: [A = character, Bucket = 12099, Ship = support (damage 2)], pool: [Bucket Sp]}
  steps:
    - p1: [resolve Bucket Sp, option 2]
  expect: {Ship: damage 1, p1: {resources: 1}}

- name: an opponent's support can be repaired
  p1: {play: [A = character, B = 12099], pool: [B Sp]}
  p2: {play: [S = support (damage 2)]}
  steps:
    - p1: [resolve B Sp, option 2]
  expect: {S: damage 1, p1: {resources: 1}}

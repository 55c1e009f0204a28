- name: villain and neutral dice can go
  p1: {hand: [Way of the Light], resources: 1}
  p2: {pool: [hero character 1RD, villain character 2RD, neutral upgrade 3RD]}
  steps:
    - p1: play Way of the Light
    - offers: [pick 2RD, pick 3RD]
    - p1: pick 3RD
  expect: {p2: {pool: [1RD, 2RD]}}

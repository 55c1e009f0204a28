- name: its die trades for one of equal value
  p1: {play: [Resistance Trench Fighters], pool: [Resistance Trench Fighters 2RD]}
  p2: {pool: [1RD, 2MD, +2R, 3RD]}
  steps:
    - p1: use Resistance Trench Fighters
    - offers: [pick 2MD, pick +2R]
    - p1: pick 2MD
  expect: {p1: {pool: []}, p2: {pool: [1RD, +2R, 3RD]}}

- name: a die turns to damage
  p1: {hand: [I Have You Now], resources: 1}
  p2: {pool: [2R]}
  steps:
    - p1: [play I Have You Now]
    - offers: [side 1MD, side 1RD]
    - p1: [side 1RD]
  expect: {p2: {pool: [1RD]}}

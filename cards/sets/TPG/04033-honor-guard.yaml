- name: it is spent to remove damage
  p1: {play: [Honor Guard]}
  p2: {pool: [2R, 2ID]}
  steps:
    - p1: [use Honor Guard]
  expect: {p2: {pool: [2R]}, Honor Guard: in discard}

- name: it is given up for three damage
  p1: {play: [Phoenix Nest (exhausted)]}
  steps:
    - p1: use Phoenix Nest
  expect:
    Pawn2: damage 3
    p1: {aside: [Phoenix Nest]}

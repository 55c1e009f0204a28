- name: it is given up for two shields
  p1: {play: [NED-B]}
  steps:
    - p1: [use NED-B, pick Pawn1]
  expect:
    Pawn1: shields 2
    p1: {aside: [NED-B]}

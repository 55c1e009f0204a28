- name: only their shields go
  p1: {hand: [It = 09008], resources: 2, play: [A = character (shields 1)]}
  p2: {play: [F = character (shields 3), G = character (shields 1)]}
  steps:
    - p1: play It
  expect:
    A: shields 1
    F: shields 0
    G: shields 0

- name: both opponents lose their shields and an ally does not
  alliances: true
  p1: {hand: [It = 09008], resources: 2}
  p2: {play: [A = character (shields 2)]}
  p3: {play: [B = character (shields 3), C = character (shields 1)]}
  p4: {play: [D = character (shields 2)]}
  steps:
    - p1: play It
  expect: {A: shields 2, B: shields 0, C: shields 0, D: shields 0}

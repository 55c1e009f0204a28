- name: the special strips the opponent's shields and no others
  p1: {play: [Hero = character (shields 1), First Order TIE Fighter], pool: [First Order TIE Fighter Sp]}
  p2: {play: [A = character (shields 3), B = character (shields 1), C = character]}
  steps:
    - p1: resolve First Order TIE Fighter Sp
  expect:
    A: shields 0
    B: shields 0
    Hero: shields 1

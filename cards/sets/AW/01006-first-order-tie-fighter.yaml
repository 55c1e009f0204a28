- name: the special strips the opponent's shields and no others
  p1: {play: [Hero = character (shields 1), First Order TIE Fighter], pool: [First Order TIE Fighter Sp]}
  p2: {play: [A = character (shields 3), B = character (shields 1), C = character]}
  steps:
    - p1: resolve First Order TIE Fighter Sp
  expect:
    A: shields 0
    B: shields 0
    Hero: shields 1

- name: an opponent with no shields cannot be chosen over one with some
  source: Rules Reference, part 7, resolving as much as possible
  p1: {play: [A = character, It = 01006], pool: [It Sp]}
  p2: {}
  p3: {play: [B = character (shields 1)]}
  steps:
    - p1: resolve It Sp
  expect: {B: shields 0, next: p2}

- name: only one opponent of two loses shields
  p1: {play: [It = 01006], pool: [It Sp]}
  p2: {play: [B = character (shields 2), C = character (shields 3)]}
  p3: {play: [D = character (shields 1)]}
  steps:
    - p1: [resolve It Sp, pick p2]
  expect: {B: shields 0, C: shields 0, D: shields 1}

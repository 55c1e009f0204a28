- name: it leaves to strike past shields
  p1: {play: [A = character, It = 09067], pool: [It Sp]}
  p2: {play: [F = character (shields 2)]}
  steps:
    - p1: [resolve It Sp, pick F]
  expect:
    F: damage 3, shields 2
    p1: {deck: 11}

- name: it cannot stay beside Yoda
  p1: {hand: [It = 09067], resources: 2, play: [Yoda]}
  steps:
    - p1: play It
  expect:
    It: in discard

- name: every shield goes
  p1: {play: [A = blue character sith (shields 1)], hand: [It = 14005], resources: 0}
  p2: {play: [Foe = character (shields 3)]}
  steps:
    - p1: [play It]
  expect: {A: shields 0, Foe: shields 0}

- name: a Jedi strips none
  p1: {play: [A = blue character jedi (shields 1)], hand: [It = 14005], resources: 0}
  steps:
    - p1: [play It]
  expect: {A: shields 1}

- name: a red teammate forbids it
  p1: {play: [A = blue character sith, B = red character], hand: [It = 14005], resources: 0}
  steps:
    - lacks: [play It]

- name: a defeated red teammate does not forbid it
  p1: {play: [A = blue character inquisitor (shields 1)], defeated: [B = red character], hand: [Peace Is a Lie]}
  p2: {play: [C = character (shields 3)]}
  steps:
    - p1: play Peace Is a Lie
  expect: {A: shields 0, C: shields 0}

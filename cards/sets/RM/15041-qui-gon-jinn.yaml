- name: he holds a fourth shield
  p1: {play: [Jinn = 15041 (shields 3)], pool: [2Sh]}
  steps:
    - p1: [resolve 2Sh, pick Jinn]
  expect: {Jinn: shields 4}

- name: and a fourth upgrade
  p1: {play: [Jinn = 15041, A = upgrade (on Jinn), B = upgrade (on Jinn), C = upgrade (on Jinn)], hand: [D = upgrade cost 0], replaced: true}
  steps:
    - p1: play D
  expect: {p1: {play: 5}, next: p2}

- name: a third shield is sold
  p1: {play: [Jinn = 15041 (shields 2), A = character (shields 3)]}
  steps:
    - p1: use Jinn
  expect: {A: shields 2, p1: {resources: 1}}

- name: another character's third shield is sold, but never an opponent's
  p1: {play: [It = 15041 (shields 2), B = character (shields 3)]}
  p2: {play: [C = character (shields 3)]}
  steps:
    - p1: [use It]
  expect: {It: shields 2, B: shields 2, C: shields 3, p1: {resources: 1}}

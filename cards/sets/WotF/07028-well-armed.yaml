- name: the discount counts one character's weapons, wherever the new one goes
  p1: {play: [A = character, B = character, Axe = upgrade weapon (on A), Bow = upgrade weapon (on A), Hat = upgrade (on A)], hand: [Well-armed, Gun = upgrade weapon cost 3], resources: 9}
  steps:
    - p1: [play Well-armed, pick A, pick B]
  expect:
    Gun: on B
    p1: {resources: 7}

- name: the discount brings a weapon within reach, and a dearer one stays in hand
  p1: {play: [A = character, Axe = upgrade weapon cost 0 (on A)], hand: [It = 07028, Gun = upgrade weapon cost 1, Cannon = upgrade weapon cost 3], resources: 1, replaced: true}
  steps:
    - p1: play It
  expect: {Gun: on A, p1: {hand: [Cannon], resources: 0}}

- name: the discount counts one character's weapons, wherever the new one goes
  p1: {play: [A = character, B = character, Axe = upgrade weapon (on A), Bow = upgrade weapon (on A), Hat = upgrade (on A)], hand: [Well-armed, Gun = upgrade weapon cost 3], resources: 9}
  steps:
    - p1: [play Well-armed, pick A, pick B]
  expect:
    Gun: on B
    p1: {resources: 7}

- name: needs a Blue character
  p1: {hand: [It = 02040], resources: 2, play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - lacks: [play It]

- name: one for free
  p1: {play: [A = character (damage 3), It = 02040 (on A)], pool: [It Sp], resources: 1}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve It Sp, option 1, pick A]
  expect:
    A: damage 2
    p1: {resources: 1}

- name: two for a resource
  p1: {play: [A = character (damage 3), It = 02040 (on A)], pool: [It Sp], resources: 1}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve It Sp, option 2, pick A]
  expect:
    A: damage 1
    p1: {resources: 0}

- name: it can heal an opponent's character, and the excess is lost
  p1: {play: [A = blue character (damage 3), It = 02040 (on A)], pool: [It Sp], resources: 1}
  p2: {play: [B = character (damage 1)]}
  steps:
    - p1: [resolve It Sp, option 2, pick B]
  expect: {A: damage 3, B: damage 0, p1: {resources: 0}}

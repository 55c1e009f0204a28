- name: it hits you and then the opponent for each wounded character plus one
  p1: {play: [A = character, B = character (damage 1), C = character, It = 14060 (on A)], pool: [It +3ID]}
  steps:
    - p1: [use It, 3 to A]
  expect: {A: damage 3, Pawn2: damage 3}

- name: its die joins no other
  p1: {play: [A = character, It = 14060 (on A)], pool: [It +3ID, 1ID]}
  steps:
    - p1: [resolve 1ID]
  expect: {Pawn2: damage 1, next: p2}

- name: a blank does nothing
  p1: {play: [A = character, It = 14060 (on A)], pool: [It -]}
  steps:
    - p1: [use It]
  expect: {Pawn2: damage 0}

- name: resolved as ranged damage, it still hits your own side
  p1: {play: [A = character, B = character, It = 14060 (on A), Mark = 08104], pool: [It +3ID]}
  steps:
    - p1: [use It, resolve It +3ID as ranged]
    - offers: [pick A, pick B]

- name: its side with a cost needs the resource, and a character that it defeats is not counted
  p1: {play: [A = character (damage 9), B = character (damage 1), It = 14060 (on B)], pool: [It +2ID1], resources: 1}
  steps:
    - p1: [use It, 1 to A]
  expect: {A: defeated, B: damage 2, Pawn2: damage 2, p1: {resources: 0}}

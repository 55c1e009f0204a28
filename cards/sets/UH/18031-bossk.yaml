- name: two damage moves from an opposing character to another, past shields
  p1: {play: [Bossk = 18031 (damage 3), Jet = support vehicle]}
  p2: {play: [A = character (damage 3), B = character (shields 1)]}
  steps:
    - p1: [use Bossk, number 2]
    - offers: [pick Bossk, pick B]
    - p1: pick B
    - p2: pass
    - p1: [activate Bossk, "yes"]
  expect: {A: damage 1, B: damage 2 shields 1, Jet: piloted}

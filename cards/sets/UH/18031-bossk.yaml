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

- name: he may move one damage only, and to himself
  p1: {play: [18031]}
  p2: {play: [B = character (damage 3)]}
  steps:
    - p1: [use Bossk, number 1]
  expect: {Bossk: damage 1, B: damage 2}

- name: the damage goes to another character, as far as it can take it
  p1: {play: [18031]}
  p2: {play: [B = character (damage 3), C = character (damage 9), D = character]}
  steps:
    - p1: [use Bossk, number 2]
    - offers: [pick B, pick C]
    - p1: pick B
    - offers: [pick Bossk, pick C, pick D]
    - p1: pick C
  expect: {B: damage 2, C: defeated}

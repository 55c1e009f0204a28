- name: moving to a blue character shields it
  p1: {play: [A = red character, B = blue character, C = red character, Guardian of the Whills (on A)]}
  steps:
    - p1: use Guardian of the Whills
    - offers: [pick B, pick C]
    - p1: pick B
  expect:
    B: shields 1
    Guardian of the Whills: exhausted on B
    Pawn2: damage 0

- name: moving to a red one deals an indirect damage
  p1: {play: [A = blue character, B = red character, Guardian of the Whills (on A)]}
  steps:
    - p1: use Guardian of the Whills
  expect:
    B: shields 0
    A: shields 0
    Pawn2: damage 1

- name: with nowhere to go it only exhausts
  p1: {play: [A = blue character, Guardian of the Whills (on A)]}
  steps:
    - p1: use Guardian of the Whills
  expect:
    A: shields 0
    Guardian of the Whills: exhausted

- name: the new character counts even if the upgrade limit discards it at once
  p1: {play: [A = red character, B = blue character, Guardian of the Whills (on A), K = upgrade (on B), L = upgrade (on B), M = upgrade (on B)]}
  steps:
    - p1: [use Guardian of the Whills, pick Guardian of the Whills]
  expect:
    B: shields 1
    Pawn2: damage 0

- name: a character of both colours earns both
  p1: {play: [A = character, "B = red character; ongoing: self gains blue", Title = 07068 (on A)]}
  steps:
    - p1: use Title
  expect: {B: shields 1, Pawn2: damage 1, Title: exhausted on B}

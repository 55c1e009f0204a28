- name: activating hurts
  p1: {hand: [It = 09160], resources: 2}
  steps:
    - p1: play It
    - p2: activate Pawn2
  expect:
    Pawn2: damage 1

- name: it hurts also when its own controller does the activating
  p1: {hand: [Mud = 16057], resources: 1, play: [A = character (exhausted), Shock Collar (on B)]}
  p2: {play: [B = character (shields 1)]}
  steps:
    - p1: play Mud
  expect: {B: exhausted shields 0 damage 0}

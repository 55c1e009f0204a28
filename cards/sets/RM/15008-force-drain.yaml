- name: a downgrade makes it cheaper, and a defeat heals
  p1: {play: [A = blue character (damage 6), Curse = downgrade (on C)], hand: [Force Drain], resources: 3}
  p2: {play: [B = character (damage 7), C = character]}
  steps:
    - p1: [play Force Drain, pick B]
  expect: {A: exhausted damage 1, B: defeated}

- name: a survivor heals nobody
  p1: {play: [A = blue character (damage 6)], hand: [Force Drain], resources: 4}
  steps:
    - p1: play Force Drain
  expect: {A: damage 6, Pawn2: damage 3, p1: {resources: 0}}

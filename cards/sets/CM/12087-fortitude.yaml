- name: three more health, or four for a Wookiee
  p1: {play: [A = character, B = character wookiee, Fortitude (on A)], hand: [Second = 12087], resources: 2}
  steps:
    - p1: [play Second, pick B]
  expect: {A: health 13, B: health 14}

- name: its reprint is an ability, and losing it can defeat the host
  turn: p2
  p1: {play: [A = character wookiee (damage 13), F = 20174 (on A), B = character]}
  p2: {hand: ["Zap = event cost 0; play: discard upgrades ability"]}
  steps:
    - expect: {A: health 14}
    - p2: play Zap
  expect: {A: defeated}

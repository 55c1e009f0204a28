- name: it goes on blue characters
  p1: {hand: [Ancient Magicks], resources: 1, play: [A = blue character, B = blue character, C = red character]}
  steps:
    - p1: play Ancient Magicks
    - offers: [pick A, pick B]

- name: the special deals one and readies a curse
  p1: {play: [A = character (exhausted), Ancient Magicks (on A), Jinx = curse downgrade (exhausted on B)], pool: [Ancient Magicks Sp]}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve Ancient Magicks Sp, yes]
  expect: {B: damage 1, Jinx: ready, A: exhausted}

- name: an opponent's curse can be readied too
  p1: {play: [A = blue character, Magic = 11017 (on A)], pool: [Magic Sp]}
  p2: {play: [B = character, Hex = downgrade curse (exhausted on A)]}
  steps:
    - p1: [resolve Magic Sp, "yes"]
  expect: {Hex: ready, B: damage 1}

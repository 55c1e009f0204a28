- name: it arrives damaged
  p1: {hand: [AT-ST], resources: 5}
  steps:
    - p1: play AT-ST
  expect: {AT-ST: damage 2}

- name: the special hits every opposing character
  p1: {play: [AT-ST (damage 2)], pool: [AT-ST Sp]}
  p2: {play: [A = character, B = character, Tank = support]}
  steps:
    - p1: [resolve AT-ST Sp, pick AT-ST]
  expect: {A: damage 3, B: damage 3, Pawn1: damage 0}

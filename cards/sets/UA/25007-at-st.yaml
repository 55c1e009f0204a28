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

- name: the damage may go on another support, and only one opponent is hit
  p1: {play: [Walker = 25007 (damage 2)], pool: [Walker Sp]}
  p2: {play: [Bubble = 05145 (damage 2)]}
  p3: {}
  steps:
    - p1: [resolve Walker Sp, pick Bubble, pick p3]
  expect: {Bubble: in discard, Pawn2: damage 0, Pawn3: damage 2}

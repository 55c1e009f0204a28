- name: its controller weakens the vehicle's die
  p1: {hand: [Tech = 12148], resources: 1}
  p2: {play: [Foe = character, Ship = support vehicle die 1RD 2RD 3MD 1Sh 1R -], pool: [Ship 2RD]}
  steps:
    - p1: play Tech
    - p2: resolve Ship 2RD
    - p1: "yes"
    - p2: pick Pawn1
  expect: {Pawn1: damage 1}

- name: it lowers a die whose value an effect sets
  p1: {play: [A = character, Ship = support vehicle die 1RD 2RD 3RD 1Sh 1R -], pool: [Ship 2RD], hand: [Surge = 09080], resources: 5}
  p2: {play: [Foe = character, Tech = 12148 (on Ship)]}
  steps:
    - p1: play Surge
    - p2: "yes"
    - p1: pick Foe
  expect: {Foe: damage 3}

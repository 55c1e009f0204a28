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

- name: the die of an upgrade on the vehicle is not weakened
  turn: p2
  p1: {play: [A = character, Tech = 12148 (on Ship)]}
  p2: {play: [Foe = character, Ship = support vehicle die 1RD 2RD 3MD 1Sh 1R -, Gun = upgrade mod die 1RD 2RD 3MD 1Sh 1R - (on Ship)], pool: [Gun 2RD]}
  steps:
    - p2: [resolve Gun 2RD, pick A]
  expect: {A: damage 2}

- name: it weakens a vehicle's modifier
  turn: p2
  p1: {play: [A = character, Tech = 12148 (on Ship)]}
  p2: {play: [Foe = character, Ship = support vehicle die 1RD +2RD 3MD 1Sh 1R -], pool: [1RD, Ship +2RD]}
  steps:
    - p2: [resolve 1RD, pick Ship +2RD]
    - p1: "yes"
    - p2: pick A
  expect: {A: damage 2}

- name: it takes a die of no value no lower
  turn: p2
  p1: {play: [A = character (damage 1), Tech = 12148 (on Ship), Twin = 12148 (on Ship)]}
  p2: {play: [Foe = character, Ship = support vehicle die 1RD 2RD 3MD 1Sh 1R -], pool: [Ship 1R], resources: 1}
  steps:
    - p2: resolve Ship 1R
    - p1: [ability Tech, "yes", "yes"]
  expect: {p2: {resources: 1}}

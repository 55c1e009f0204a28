- name: every Jedi die goes and hurts its character
  p1: {play: [A = character jedi die 1RD 2RD 3MD 1Sh 1R -], hand: [Execute = 11027], resources: 2, pool: [A 1R]}
  p2: {play: [Foe = unique character jedi points 9/12 die 1RD 2RD 3MD 1Sh 1R - (elite)], pool: [Foe 1R, Foe 2RD, 3RD, support jedi 2MD]}
  steps:
    - p1: [play Execute, pick A die, pick Foe die]
  expect: {A: damage 1, Foe: damage 2, p2: {pool: [3RD]}}

- name: its player orders the damage, which can decide the game
  p1: {play: [A = character jedi die 1RD 2RD 3MD 1Sh 1R - (damage 9)], hand: [Execute = 11027], resources: 2, pool: [A 1R]}
  p2: {play: [Foe = character jedi die 1RD 2RD 3MD 1Sh 1R - (damage 9)], pool: [Foe 1R], controls: true}
  steps:
    - p1: [play Execute, pick Foe die]
  expect: {winner: p1}

- name: two dice of one Jedi deal two
  p1: {hand: [Execute Order 66], resources: 2}
  p2: {play: [J = character jedi die 1MD 2MD 1F 1Sh 1R - (elite), U = upgrade die 1R 1R 1R 1R 1R 1R (on J)], pool: [J 1MD, J 2MD, U 1R]}
  steps:
    - p1: [play Execute Order 66, pick J die]
  expect: {J: damage 2, p2: {pool: [U 1R]}}

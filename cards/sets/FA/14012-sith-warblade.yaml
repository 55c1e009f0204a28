- name: its die hurts the host
  p1: {play: [A = character, It = 14012 (on A)], pool: [It 1R]}
  steps:
    - p1: [resolve It 1R]
  expect: {A: damage 1, It: Redeploy, p1: {resources: 1}}

- name: it hurts its bearer when used as a modifier too
  p1: {play: [A = character, It = 14012 (on A)], pool: [1MD, It +4MD1], resources: 1}
  p2: {play: [Foe = character]}
  steps:
    - p1: [resolve 1MD, pick It +4MD1, pick Foe]
  expect: {A: damage 1, Foe: damage 5}

- name: the die still resolves if the damage defeats its bearer
  p1: {play: [A = character (damage 9), B = character, Blade = 14012 (on A)], pool: [Blade 3MD]}
  steps:
    - p1: [resolve Blade 3MD, "yes", pick Pawn2]
  expect: {A: defeated, Blade: on B, Pawn2: damage 3}

- name: it hurts nobody when an opponent resolves the die
  p1: {play: [A = character, B = character, It = 14012 (on A)], pool: [It 3MD]}
  p2: {hand: ["Seize = event cost 0; play: resolve one of opponent.pool"]}
  turn: p2
  steps:
    - p2: [play Seize, pick B]
  expect: {A: damage 0, B: damage 3}

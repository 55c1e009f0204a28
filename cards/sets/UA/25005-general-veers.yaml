- name: a support that he has marked adds damage
  p1: {play: [General Veers, A = support vehicle die 1MD 2RD 3ID 1Sh 1R -, B = support trooper die 1MD 2RD 3ID 1Sh 1R -, C = support die 1MD 2RD 3ID 1Sh 1R - (damage 1)], pool: [A 1R, B 1R, C 1R]}
  steps:
    - p1: use General Veers
    - offers: [pick A, pick B]
    - p1: pick A
    - p2: pass
    - p1: [resolve A 1R, pick Pawn2, resolve B 1R, resolve C 1R]
  expect: {Pawn2: damage 1, A: damage 1, next: p2}

- name: the support's damage is looked for when the ability resolves
  p1:
    play: [It = 25005, "Tank = support vehicle die 1RD 2RD 3RD 1Sh 1R -; after self.dice is resolved: place 1 damage on self"]
    pool: [Tank 1R]
  steps:
    - p1: [resolve Tank 1R, ability Tank, pick Pawn2]
  expect: {Pawn2: damage 1}

- name: a trooper character's die adds nothing, and an opponent's support can be marked
  p1: {play: [It = 25005, A = character trooper die 1MD 2RD 1Sh 1R 3ID - (damage 1)], pool: [A 1R]}
  p2: {play: [Tank = support vehicle]}
  steps:
    - p1: resolve A 1R
    - p2: pass
    - p1: use It
  expect: {Tank: damage 1, Pawn2: damage 0}

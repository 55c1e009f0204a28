- name: the opponent resolves the die
  p1: {play: [A = character inquisitor, Interrogation Chair]}
  p2: {pool: [character 1R, upgrade 2R]}
  steps:
    - p1: use Interrogation Chair
    - p2: "yes"
  expect: {Pawn2: damage 0, p2: {resources: 1}, Interrogation Chair: exhausted}

- name: a blank cannot be resolved
  p1: {play: [A = character inquisitor, Interrogation Chair]}
  p2: {pool: [character -]}
  steps:
    - p1: use Interrogation Chair
  expect: {Pawn2: damage 2}

- name: it needs an inquisitor
  p1: {play: [Interrogation Chair]}
  p2: {pool: [character -]}
  steps:
    - lacks: [use Interrogation Chair]

- name: an indirect die is resolved against the chair's player
  p1: {play: [A = character inquisitor, It = 15011]}
  p2: {play: [Foe = character die 1RD 2RD 3ID 1Sh 1R -], pool: [Foe 3ID]}
  steps:
    - p1: use It
    - p2: "yes"
  expect: {A: damage 3, Foe: damage 0}

- name: the die's own player is hurt when they cannot pay for it
  p1: {play: [A = character inquisitor, It = 15011]}
  p2: {play: [B = character], pool: [upgrade 2RD]}
  p3: {play: [Foe = character die 1RD 2RD 3RD1 1Sh 1R -], pool: [Foe 3RD1]}
  steps:
    - p1: use It
  expect: {It: exhausted, B: damage 0, Foe: damage 2, p3: {pool: [Foe 3RD1]}}

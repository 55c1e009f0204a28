- name: a spent and harmless opponent is hit
  p1: {hand: [It = 12046], resources: 1}
  p2: {play: [Foe = character (exhausted)], pool: [1R]}
  steps:
    - p1: [play It]
  expect: {Foe: damage 2}

- name: a damage die prevents it
  p1: {hand: [It = 12046], resources: 1}
  p2: {play: [Foe = character (exhausted)], pool: [1ID]}
  steps:
    - p1: [play It]
  expect: {Foe: damage 0}

- name: every opponent must qualify
  p1: {hand: [It = 12046], resources: 1}
  p2: {play: [Foe = character (exhausted)]}
  p3: {play: [B = character]}
  steps:
    - p1: [play It]
  expect: {Foe: damage 0}

- name: both opponents are hit, whatever an ally shows
  alliances: true
  p1: {hand: [It = 12046], resources: 1}
  p2: {pool: [2RD]}
  p3: {play: [B = character (exhausted)]}
  p4: {play: [C = character (exhausted)]}
  steps:
    - p1: play It
  expect: {B: damage 2, C: damage 2, Pawn2: damage 0}

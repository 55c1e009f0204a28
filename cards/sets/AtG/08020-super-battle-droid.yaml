- name: a droid character die turns to damage
  p1: {play: [Super Battle Droid], pool: [Super Battle Droid -, support droid 1R, character 2R]}
  steps:
    - p1: use Super Battle Droid
    - offers: [side 1RD, side +2RD, side 1ID, side 2ID]

- name: only your droid character dice are turned, once a round
  p1: {play: [S = 08020, D = character droid die 1MD 1R 1R 1R 1R -, U = support droid die 1MD 1R 1R 1R 1R -], pool: [D -, U -]}
  p2: {play: [E = character droid die 1MD 1R 1R 1R 1R -], pool: [E -]}
  steps:
    - p1: use S
    - p2: pass
    - lacks: [use S]
  expect: {p1: {pool: [D 1MD, U -]}, p2: {pool: [E -]}}

- name: a droid character die turns to damage
  p1: {play: [Super Battle Droid], pool: [Super Battle Droid -, support droid 1R, character 2R]}
  steps:
    - p1: use Super Battle Droid
    - offers: [side 1RD, side +2RD, side 1ID, side 2ID]

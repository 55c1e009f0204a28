- name: a melee side draws a shield from a blue character
  p1: {play: [A = character, Monk = blue character (shields 1), Rex = red character (shields 1), Dagger of Mortis (on A)], pool: [Dagger of Mortis 2MD]}
  p2: {play: [Foe = blue character (shields 1)]}
  steps:
    - p1: [resolve Dagger of Mortis 2MD, yes]
    - offers: [pick Monk, pick Foe]
    - p1: [pick Foe, pick Foe]
  expect: {A: shields 1, Foe: damage 2 shields 0, Dagger of Mortis: Redeploy}

- name: other sides do not
  p1: {play: [A = character, Monk = blue character (shields 1), Dagger of Mortis (on A)], pool: [Dagger of Mortis 1R]}
  steps:
    - p1: resolve Dagger of Mortis 1R
  expect: {Monk: shields 1, next: p2}

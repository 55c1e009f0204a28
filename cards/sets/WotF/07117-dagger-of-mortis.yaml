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

- name: as a modifier the reprint takes an opposing shield before the damage lands
  p1: {play: [A = blue character (shields 3), It = 20263 (on A)], pool: [1MD, It +3MD]}
  p2: {play: [B = blue character (shields 1)]}
  steps:
    - p1: [resolve 1MD, pick It +3MD, "yes", pick B]
  expect: {A: shields 3, B: damage 4 shields 0}

- name: a support that holds it stands for the attached character
  p1: {play: [A = blue character, Rebel = 22078, It = 20263 (on Rebel)], pool: [It 2MD]}
  p2: {play: [B = blue character (shields 1)]}
  steps:
    - p1: [resolve It 2MD, "yes", pick B]
  expect: {Rebel: shields 1, B: damage 2}

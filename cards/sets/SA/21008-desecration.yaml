- name: a character takes half of its own die, which is then blanked
  p1: {play: [Monk = blue character die 1MD 2RD 1Sh 1R 3ID -], hand: [Desecration], resources: 1, pool: [Monk 1MD]}
  p2: {play: [Major = red character die 1MD 2RD 1Sh 1R 3ID -], pool: [Major 3ID, support 2RD]}
  steps:
    - p1: play Desecration
    - offers: [pick Monk 1MD, pick Major 3ID]
    - p1: pick Major 3ID
  expect: {Major: damage 2, Monk: damage 0, p2: {pool: [Major -, 2RD]}}

- name: it needs a blue character
  p1: {hand: [Desecration], resources: 1}
  p2: {play: [Major = red character die 1MD 2RD 1Sh 1R 3ID -], pool: [Major 3ID]}
  steps:
    - p1: play Desecration
  expect: {Major: damage 0, p2: {pool: [Major 3ID]}}

- name: damage that a shield blocks still turns the die, and an upgrade's die is not offered
  p1: {play: [Sith = blue character], hand: [21008], resources: 1}
  p2: {play: [Foe = character die +1MD 1R 1R 1R 1R - (shields 1), Gun = upgrade die 3RD 1R 1R 1R 1R - (on Foe)], pool: [Foe +1MD, Gun 3RD]}
  steps:
    - p1: play Desecration
  expect: {Foe: damage 0 shields 0, p2: {pool: [Foe -, Gun 3RD]}}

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

- name: suffers
  p1: {play: [A = yellow character], hand: [It = 03140], resources: 5}
  p2: {play: [B = character die 1MD 2RD 3ID 1Sh 1R -], pool: [B 2RD]}
  steps:
    - p1: [play It]
    - p2: [yes]
  expect:
    B: damage 2
    p2: {pool: [B 2RD]}

- name: shields may take the damage
  p1: {play: [A = yellow character], hand: [It = 03140], resources: 5}
  p2: {play: [B = character die 1MD 2RD 3ID 1Sh 1R - (shields 2)], pool: [B 2RD]}
  steps:
    - p1: [play It]
    - p2: [yes]
  expect:
    B: shields 0
    p2: {pool: [B 2RD]}

- name: yields
  p1: {play: [A = yellow character], hand: [It = 03140], resources: 5}
  p2: {play: [B = character die 1MD 2RD 3ID 1Sh 1R -], pool: [B 2RD]}
  steps:
    - p1: [play It]
    - p2: [no]
  expect:
    B: damage 0
    p2: {pool: []}

- name: a blank cannot be saved
  p1: {play: [A = yellow character], hand: [It = 03140], resources: 5}
  p2: {play: [B = character die 1MD 2RD 3ID 1Sh 1R -], pool: [B -]}
  steps:
    - p1: [play It]
  expect:
    p2: {pool: []}

- name: the die's own controller decides, and upgrade dice are safe
  p1: {hand: [Threaten], resources: 1, play: [Y = yellow character]}
  p2: {pool: [upgrade 3RD]}
  p3: {play: [A = character die +2MD 2RD 2ID 1Sh 1R -], pool: [A +2MD]}
  steps:
    - p1: play Threaten
    - p3: yes
  expect: {A: damage 2, p3: {pool: 1}, p2: {pool: 1}}

- name: a die that cannot be removed is not threatened
  p1: {play: [A = yellow character], hand: [Threaten], resources: 1}
  p2:
    play: ["Rock = character die 1RD 2RD 3RD 1Sh 1R -; ongoing: self.dice cannot be removed", B = character die 1RD 2RD 3RD 1Sh 1R -]
    pool: [Rock 3RD, B 2RD]
  steps:
    - p1: play Threaten
    - p2: "no"
  expect: {p2: {pool: [Rock 3RD]}}

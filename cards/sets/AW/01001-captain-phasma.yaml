- name: only her own side's non-unique characters become guardians
  p1: {play: [Captain Phasma, Grunt = character die 1MD 2RD 1F 1Sh 1R -, Chief = unique character]}
  p2: {play: [Foe = character], pool: [2RD, 1R]}
  steps:
    - p1: activate Grunt
    - offers: [done, pick 2RD]
    - p1: pick 2RD
  expect:
    Grunt: damage 2, Guardian
    Chief: not Guardian
    Captain Phasma: not Guardian
    Foe: not Guardian
    p2: {pool: [1R]}

- name: a non-unique support is no guardian
  p1: {play: [Phasma = 01001, Tank = red support die 1RD 2RD 3RD 1Sh 1R -]}
  p2: {pool: [2MD]}
  steps:
    - p1: activate Tank
  expect: {p2: {pool: [2MD]}, next: p2}

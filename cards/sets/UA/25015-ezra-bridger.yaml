- name: he activates a creature and moves damage
  p1: {play: [Ezra Bridger (damage 2), Cat = support creature die 1MD 2RD 3ID 1Sh 1R -, Jet = support die 1MD 2RD 3ID 1Sh 1R -]}
  steps:
    - p1: [activate Ezra Bridger, yes, option 1, option 2]
  expect: {Cat: exhausted, Ezra Bridger: damage 1, Pawn2: damage 1, next: p2}

- name: or rerolls as one of the two
  luck: [1R, 2MD]
  p1: {play: [Ezra Bridger]}
  steps:
    - p1: [activate Ezra Bridger, yes, option 3, option 1]
  expect: {p1: {pool: [Ezra Bridger 2MD]}}

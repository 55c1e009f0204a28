- name: one to a ready character
  p1: {play: [A = character (exhausted)], hand: [Surprise = 12137]}
  steps:
    - p1: [play Surprise, option 1]
  expect: {Pawn2: damage 1}

- name: a mission deals two to one without dice
  p1: {play: [A = character die 1RD 2RD 3MD 1Sh 1R -, Job = plot mission], hand: [Surprise = 12137]}
  p2: {play: [Foe = character (exhausted)]}
  steps:
    - p1: [play Surprise, option 2]
  expect: {Foe: damage 2}

- name: a character is diceless by its own dice, whatever its upgrades have
  p1: {play: [A = character die 1RD 2RD 3MD 1Sh 1R -, Job = plot mission], hand: [It = 12137]}
  p2: {play: [Foe = character, Gun = upgrade die 1RD 2RD 3MD 1Sh 1R - (on Foe), Other = character die 1RD 2RD 3MD 1Sh 1R -]}
  steps:
    - p1: [play It, option 2]
  expect: {Foe: damage 2, next: p2}

- name: he answers an opposing character's activation without losing a turn
  p1: {play: [A = character die 1MD 2RD 1F 1Sh 1R -]}
  p2: {play: [Jango Fett]}
  steps:
    - p1: activate A
    - p2: yes
  expect:
    Jango Fett: exhausted
    p2: {pool: 1}
    next: p2

- name: he may hold back, and ignores supports and friends
  p1: {play: [A = character die 1MD 2RD 1F 1Sh 1R -, Tank = support die 1MD 2RD 1F 1Sh 1R -]}
  p2: {play: [Jango Fett, Pal = character die 1MD 2RD 1F 1Sh 1R -]}
  steps:
    - p1: activate Tank
    - p2: activate Pal
    - p1: activate A
    - p2: no
  expect:
    Jango Fett: ready
    next: p2

- name: a character that his own player activates for the opponent does not stir him
  p1: {hand: [Mud = 16057, Filler], resources: 1, play: [It = 01021, A = character]}
  p2: {play: [B = character die 1R 1R 1R 1R 1R 1R]}
  steps:
    - p1: [play Mud, pick A]
  expect: {B: exhausted, It: ready, next: p2}

- name: he answers a character that the opponent is forced to activate
  p1: {hand: [Lure], resources: 1, play: [It = 01021]}
  p2: {play: [B = character die 1R 1R 1R 1R 1R 1R]}
  steps:
    - p1: [play Lure, yes]
  expect: {B: exhausted, It: exhausted, next: p1 extra}

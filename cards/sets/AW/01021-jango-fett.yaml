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

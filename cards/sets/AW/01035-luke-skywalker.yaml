- name: only his own activation draws
  p1: {play: [Luke Skywalker, Pal = character die 1MD 2RD 1F 1Sh 1R -]}
  steps:
    - p1: activate Pal
    - p2: pass
    - p1: activate Luke Skywalker
  expect:
    p1: {hand: 1, deck: 9}

- name: an opponent who activates the character does not trigger the ability
  p1: {hand: [Mud = 16057, Filler], resources: 1, play: [A = character (exhausted)]}
  p2: {play: [It = 01035]}
  steps:
    - p1: play Mud
  expect: {It: exhausted, p2: {hand: 0}, next: p2}

- name: elite, he draws one card and not two
  p1: {play: [It = 01035 (elite)], deck: [3x Filler]}
  steps:
    - p1: activate It
  expect: {p1: {hand: 1, deck: 2, pool: 2}}

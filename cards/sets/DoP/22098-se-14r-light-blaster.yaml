- name: its damage side becomes an unblockable point
  p1: {play: [Ace = character, Se-14r Light Blaster (on Ace)], pool: [Se-14r Light Blaster +2RD]}
  p2: {play: [Foe = character (shields 1)]}
  steps:
    - p1: [use Se-14r Light Blaster, pick Foe]
  expect:
    Foe: damage 1 shields 1
    Se-14r Light Blaster: exhausted Redeploy
    p1: {pool: []}

- name: another side cannot pay
  p1: {play: [Ace = character, Se-14r Light Blaster (on Ace)], pool: [Se-14r Light Blaster 1F]}
  steps:
    - lacks: [use Se-14r Light Blaster]

- name: its modifier side pays too
  p1: {play: [A = character, It = 22098 (on A)], pool: [It +2RD]}
  p2: {play: [F = character (shields 1)]}
  steps:
    - p1: [use It, pick F]
  expect:
    F: damage 1 shields 1
    It: exhausted

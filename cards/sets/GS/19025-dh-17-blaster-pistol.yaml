- name: it redeploys from a red character, to one of any colour
  turn: p2
  p1: {play: [Grunt = red character (damage 9), Monk = blue character, DH-17 Blaster Pistol (on Grunt)]}
  p2: {pool: [2RD]}
  steps:
    - p2: [resolve 2RD, pick Grunt]
    - p1: yes
  expect:
    DH-17 Blaster Pistol: not Redeploy on Monk

- name: it is lost with any other character
  turn: p2
  p1: {play: [Grunt = red character, Monk = blue character (damage 9), DH-17 Blaster Pistol (on Monk)]}
  p2: {pool: [2RD]}
  steps:
    - p2: [resolve 2RD, pick Monk]
  expect:
    DH-17 Blaster Pistol: in discard

- name: a character that is red and blue gives it the keyword
  p1: {play: ["A = blue character; ongoing: self gains red", Gun = 19025 (on A)]}
  steps: []
  expect: {Gun: Redeploy}

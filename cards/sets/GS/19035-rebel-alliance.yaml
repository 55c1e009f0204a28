- name: one character of each colour heals, an opposing one if need be
  p1: {play: [Grunt = red character (damage 2), Rogue = yellow character (damage 2), Droid = character (damage 2)], hand: [Rebel Alliance]}
  p2: {play: [Monk = blue character (damage 2), Foe = red character (damage 2)]}
  steps:
    - p1: play Rebel Alliance
    - offers: [pick Grunt, pick Foe]
    - p1: pick Grunt
  expect:
    Monk: damage 1
    Grunt: damage 1
    Rogue: damage 1
    Droid: damage 2
    Foe: damage 2

- name: a missing colour does not stop the rest
  p1: {play: [Rogue = yellow character (damage 2)], hand: [Rebel Alliance]}
  steps:
    - p1: play Rebel Alliance
  expect:
    Rogue: damage 1

- name: gray characters are not healed
  p1: {play: [A = gray character (damage 2), B = yellow character (damage 2)], hand: [It = 19035]}
  steps:
    - p1: play It
  expect: {A: damage 2, B: damage 1}

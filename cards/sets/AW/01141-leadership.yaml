- name: a unique red character exhausts to ready another
  p1: {play: [Ace = unique red character, Boss = unique red character, Grunt = red character, Monk = unique blue character, Tired = unique red character (exhausted)], hand: [Leadership], resources: 1}
  p2: {play: [Foe = character (exhausted), Rival = unique red character]}
  steps:
    - p1: play Leadership
    - offers: [pick Ace, pick Boss]
    - p1: pick Ace
    - offers: [pick Tired, pick Foe]
    - p1: pick Tired
  expect:
    Ace: exhausted
    Tired: ready

- name: nobody to exhaust, nobody readied
  p1: {play: [Ace = unique red character (exhausted), Grunt = red character (exhausted)], hand: [Leadership], resources: 1}
  steps:
    - p1: play Leadership
  expect:
    Ace: exhausted
    Grunt: exhausted

- name: the character that pays cannot be the one readied
  p1: {hand: [It = 01141], resources: 1, play: [A = unique red character, A2 = character (exhausted)]}
  p2: {play: [B = character (exhausted)]}
  steps:
    - p1: play It
    - offers: [pick A2, pick B]

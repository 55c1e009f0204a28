- name: two colours activate and one is shielded
  p1: {play: [Major = red character, Cadet = red character, Monk = blue character, Crook = yellow character], hand: [I Have You], resources: 1}
  steps:
    - p1: [play I Have You, pick Major]
    - offers: [pick Monk, pick Crook]
    - p1: pick Monk
    - offers: [pick Major, pick Monk]
    - p1: pick Monk
  expect: {Major: exhausted, Monk: exhausted shields 2, Cadet: ready}

- name: a lone activation earns no shields
  p1: {play: [Major = red character, Monk = blue character (exhausted)], hand: [I Have You], resources: 1}
  steps:
    - p1: play I Have You
  expect: {Major: exhausted shields 0}

- name: a character who has no partner is passed over when a pair exists
  p1: {play: [Both = red character (damage 1), Major = red character, Monk = blue character, "Lesson = support; ongoing: you.characters where it.damage gain blue"], hand: [I Have You], resources: 1}
  steps:
    - p1: play I Have You
    - offers: [pick Major, pick Monk]

- name: two gray characters share a colour, and an exhausted one is no partner
  p1: {play: [A = gray character, B = gray character, C = blue character, D = red character (exhausted)], hand: [I Have You], resources: 1}
  steps:
    - p1: [play I Have You, pick A]
    - offers: [pick A, pick C]
    - p1: pick C
  expect: {A: exhausted, B: ready, C: exhausted shields 2}

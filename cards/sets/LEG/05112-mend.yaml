- name: it heals a character
  p1: {play: [A = character (damage 4), Jet = support (damage 4)], hand: [Mend], resources: 2}
  steps:
    - p1: [play Mend, option 1, pick A]
  expect:
    A: damage 1
    Jet: damage 4

- name: or repairs a support
  p1: {play: [A = character (damage 4), Jet = support (damage 4)], hand: [Mend], resources: 2}
  steps:
    - p1: [play Mend, option 2]
  expect:
    A: damage 4
    Jet: damage 1

- name: a lightly damaged support is a legal choice
  p1: {play: [A = character, Jet = support (damage 4), Bus = support (damage 2)], hand: [Mend], resources: 2}
  steps:
    - p1: [play Mend, option 2, pick Bus]
  expect:
    Bus: damage 0

- name: it heals an opposing character of less than three
  p1: {hand: [It = 05112], resources: 2}
  p2: {play: [F = character (damage 2)]}
  steps:
    - p1: [play It, option 1, pick F]
  expect:
    F: damage 0

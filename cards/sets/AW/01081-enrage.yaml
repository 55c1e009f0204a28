- name: a blue character of yours takes 1 for a resource
  p1: {play: [A = blue character, B = blue character, C = red character], hand: [Enrage]}
  p2: {play: [Foe = blue character]}
  steps:
    - p1: play Enrage
    - offers: [pick A, pick B]
    - p1: pick B
  expect:
    B: damage 1
    p1: {resources: 1}

- name: no blue character, no resource
  p1: {hand: [Enrage]}
  steps:
    - p1: play Enrage
  expect:
    p1: {resources: 0}

- name: damage that Decoy takes over pays no cost and earns no "then"
  source: Rules Reference, part 7, Replacement effects and "Then" effects
  p1: {play: [Sith = blue character], hand: [Enrage]}
  p2: {play: [Double = yellow character, Lure = 08105 (on Double)]}
  steps:
    - p1: play Enrage
    - p2: yes
  expect: {Double: damage 1, p1: {resources: 0}}

- name: the reprint pays out though a shield blocks the damage, and Grogu the support cannot be hurt for it
  p1: {play: [A = blue character (shields 1), 24077], hand: [It = 17021]}
  steps:
    - p1: play It
  expect: {A: damage 0 shields 0, p1: {resources: 1}}

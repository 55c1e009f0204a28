- name: it activates and gives an action
  p1: {hand: [It = 09096], resources: 1, play: [A = character, V = support die 1MD 2RD 3ID 1Sh 1R -]}
  steps:
    - p1: play It
    - offers: [pick A, pick V]
    - p1: pick V
  expect:
    V: exhausted
    next: p1 extra

- name: a support without a die is not offered, unless it says that it can be activated
  p1: {hand: [Instigate], resources: 1, play: [A = character, Hut = support, Hopper = 08150]}
  steps:
    - p1: play Instigate
    - offers: [pick A, pick Hopper]

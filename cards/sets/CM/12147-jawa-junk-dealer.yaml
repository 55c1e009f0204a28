- name: a gray neutral card may be played for one less
  p1: {play: [Jawa Junk Dealer], hand: [A = support cost 2, B = support cost 1, C = hero support cost 1, D = red support cost 1], resources: 1}
  steps:
    - p1: [activate Jawa Junk Dealer, "yes"]
    - offers: [pick A, pick B]
    - p1: pick A
  expect: {A: in play, p1: {resources: 0}}

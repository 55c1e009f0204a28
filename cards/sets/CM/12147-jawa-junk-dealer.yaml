- name: a gray neutral card may be played for one less
  p1: {play: [Jawa Junk Dealer], hand: [A = support cost 2, B = support cost 1, C = hero support cost 1, D = red support cost 1], resources: 1}
  steps:
    - p1: [activate Jawa Junk Dealer, "yes"]
    - offers: [pick A, pick B]
    - p1: pick A
  expect: {A: in play, p1: {resources: 0}}

- name: a gray hero card or a red neutral one is not played
  p1: {play: [It = 12147], hand: [A = hero gray support cost 1, B = red support cost 1], resources: 2}
  steps:
    - p1: activate It
  expect: {p1: {hand: 2}, next: p2}

- name: three more health, or four for a Wookiee
  p1: {play: [A = character, B = character wookiee, Fortitude (on A)], hand: [Second = 12087], resources: 2}
  steps:
    - p1: [play Second, pick B]
  expect: {A: health 13, B: health 14}

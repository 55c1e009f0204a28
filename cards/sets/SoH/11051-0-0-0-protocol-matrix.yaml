- name: it fits any droid
  p1: {play: [A = character droid, B = character, C = support droid, D = support], hand: [Matrix = 11051], resources: 1}
  steps:
    - p1: play Matrix
    - offers: [pick A, pick C]

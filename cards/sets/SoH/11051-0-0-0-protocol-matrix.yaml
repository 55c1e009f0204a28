- name: it fits any droid
  p1: {play: [A = character droid, B = character, C = support droid, D = support], hand: [Matrix = 11051], resources: 1}
  steps:
    - p1: play Matrix
    - offers: [pick A, pick C]

- name: it fits no opposing droid, and no other support
  p1: {play: [Pawn1 = character, Tank = support vehicle], hand: ["11051"], resources: 1}
  p2: {play: [A = character droid]}
  steps:
    - lacks: [play 0-0-0 Protocol Matrix]

- name: any ready character is exhausted
  p1: {play: [A = character (exhausted), B = character], hand: [Snare], resources: 3}
  steps:
    - p1: play Snare
    - offers: [pick B, pick Pawn2]
    - p1: pick Pawn2
  expect:
    Pawn2: exhausted

- name: it needs an exhausted character of yours
  p1: {hand: [Snare], resources: 3}
  p2: {play: [A = character (exhausted)]}
  steps:
    - lacks: [play Snare]

- name: your own character is exhausted if no other is ready
  p1: {hand: [Snare], resources: 3, play: [A = character (exhausted), B = character die 1MD 2RD 2ID 1Sh 1R -]}
  p2: {play: [C = character (exhausted)]}
  steps:
    - p1: play Snare
  expect: {B: exhausted, p1: {pool: []}}

- name: its player draws
  p1: {play: [A = character, It = 09039 (on F)], pool: [1MD]}
  p2: {play: [F = character (damage 9), G = character]}
  steps:
    - p1: [resolve 1MD, pick F, yes]
  expect:
    p1: {hand: 3}

- name: its player draws what is left when an opponent sacrifices the bearer
  turn: p2
  p1: {play: [It = 09039 (on A)], deck: [Filler, Filler]}
  p2: {play: [A = character, B = character], hand: [Loss = 11061]}
  steps:
    - p2: [play Loss, pick A]
    - p1: yes
  expect: {p1: {hand: 2}, p2: {hand: 0}, B: shields 3}

- name: it pays when the defeat eliminates one opponent of two
  p1: {play: [It = 09039 (on A)], pool: [2RD]}
  p2: {play: [A = character (damage 9)]}
  p3: {}
  steps:
    - p1: [resolve 2RD, pick A, yes]
  expect: {p1: {hand: 3}, p2: {eliminated: true}}

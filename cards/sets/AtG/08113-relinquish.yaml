- name: your upgrade returns
  p1: {play: [U = upgrade (on Pawn1)], hand: [Relinquish], resources: 1}
  p2: {play: [V = upgrade (on Pawn2)]}
  steps:
    - p1: [play Relinquish]
  expect: {p1: {hand: [U]}, next: p1 extra}

- name: it takes back what you own from an opponent, and not what you only control
  p1: {hand: [Relinquish], resources: 1, play: [A = character, Theirs = upgrade (owner p2 on A)]}
  p2: {play: [B = character, Mine = upgrade (owner p1 on B)]}
  steps:
    - p1: play Relinquish
  expect: {p1: {hand: [Mine]}, Theirs: on A, next: p1 extra}

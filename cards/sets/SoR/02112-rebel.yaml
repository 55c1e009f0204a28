- name: a card of your discard pile is played for one less
  p1: {hand: [Rise = 02112], discard: [A = support cost 2, B = support cost 3], pool: [1Dc], resources: 2}
  steps:
    - p1: play Rise
  expect: {A: in play, p1: {resources: 0, pool: 1}}

- name: it needs a discard side of your own
  p1: {hand: [Rise = 02112], pool: [1R], resources: 2}
  p2: {pool: [1Dc]}
  steps:
    - lacks: [play Rise]

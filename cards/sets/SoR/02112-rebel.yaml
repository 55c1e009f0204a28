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

- name: two copies need not replay each other without end
  p1: {hand: [Rise = 02112], discard: [Again = 02112], pool: [1Dc], resources: 1}
  steps:
    - p1: [play Rise, yes, no]
  expect: {p1: {discard: 2}, next: p2}

- name: if the other copy is passed over, another card must be played
  p1: {hand: [Rise = 02112], discard: [Again = 02112, A = support cost 1], pool: [1Dc], resources: 1}
  steps:
    - p1: [play Rise, no]
  expect: {A: in play, next: p2}

- name: an event is played again and goes back to the discard pile
  p1: {hand: [Rise = 02112], discard: [Natural Talent], pool: [+1Dc, 1R], resources: 1}
  steps:
    - p1: play Rise
  expect: {p1: {resources: 2, discard: 2}, next: p2}

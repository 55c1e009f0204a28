- name: seven beats eight
  p1: {hand: [Sabacc], resources: 0, deck: [2x Cart = support cost 2, Tank = support cost 3, Barge = support cost 5]}
  p2: {deck: [2x Hulk = support cost 4, Sled = support cost 0]}
  steps:
    - p1: play Sabacc
  expect:
    p1: {resources: 2, sees: 6}
    p2: {resources: 0}

- name: the higher total wins
  p1: {hand: [Sabacc], resources: 0, deck: [3x Cart = support cost 1]}
  p2: {deck: [3x Tank = support cost 2]}
  steps:
    - p1: play Sabacc
  expect:
    p1: {resources: 0}
    p2: {resources: 2}

- name: tied players both gain
  p1: {hand: [Sabacc], resources: 0, deck: [3x Cart = support cost 2]}
  p2: {deck: [3x Tank = support cost 2]}
  steps:
    - p1: play Sabacc
  expect:
    p1: {resources: 2}
    p2: {resources: 2}

- name: nobody gains when all are over
  p1: {hand: [Sabacc], resources: 0, deck: [3x Cart = support cost 3]}
  p2: {deck: [3x Tank = support cost 3]}
  steps:
    - p1: play Sabacc
  expect:
    p1: {resources: 0}
    p2: {resources: 0}

- name: an empty deck totals 0, which beats a total over seven
  p1: {hand: [21098], deck: [Big = event cost 8]}
  p2: {deck: []}
  steps:
    - p1: play Sabacc
  expect: {p1: {resources: 0}, p2: {resources: 2}}

- name: he comes back as a mask
  p1: {play: [Momin = 16002A (exhausted damage 10), A = character]}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick Momin]
  expect: {Momin: ready upgrade on A}

- name: an opposing blank makes a blue ability cheaper
  p1: {play: [Momin = 16002A], hand: [A = blue upgrade ability cost 2, B = red upgrade ability cost 1, C = blue upgrade cost 1], resources: 2}
  p2: {pool: ["-"]}
  steps:
    - p1: use Momin
  expect: {A: on Momin, p1: {resources: 1}}

- name: otherwise it costs the same
  p1: {play: [Momin = 16002A], hand: [A = blue upgrade ability cost 2], resources: 2}
  steps:
    - p1: use Momin
  expect: {A: on Momin, p1: {resources: 0}}

- name: your own blank gives no discount
  p1: {play: [Momin = 16002A], hand: [A = blue upgrade ability cost 2], resources: 2, pool: ["-"]}
  steps:
    - p1: use Momin
  expect: {A: on Momin, p1: {resources: 0}}

- name: the mask's power action is fresh in the round that he used his
  p1: {play: [Momin = 16002A (damage 10), A = character], discard: [U = blue upgrade ability cost 0]}
  p2: {pool: [1RD]}
  steps:
    - p1: use Momin
    - p2: [resolve 1RD, pick Momin]
    - p1: use Momin
  expect: {A: damage 1, U: on A, Momin: damage 0}

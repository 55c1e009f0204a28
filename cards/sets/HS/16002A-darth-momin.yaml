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

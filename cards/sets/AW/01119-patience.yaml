- name: mills one card for each die given up
  p1: {hand: [Patience], resources: 1, pool: [3RD, 1R, 1Sh]}
  p2: {deck: [A = event cost 1, B = event cost 1, C = event cost 1], pool: [2MD]}
  steps:
    - p1: play Patience
    - offers: [done, pick 3RD, pick 1R, pick 1Sh]
    - p1: [pick 3RD, pick 1R, done]
  expect:
    p2: {deck: [C], discard: [A, B]}
    p1: {pool: [1Sh], deck: 10}

- name: a die that cannot be removed mills nothing
  p1: {hand: [It = 01119], resources: 1, play: ["A = character die 1RD 2MD 1F 1Sh 1R -; ongoing: self.dice cannot be removed"], pool: [A 1R, 2RD]}
  steps:
    - p1: [play It, pick 2RD]
  expect: {p2: {deck: 9}, p1: {pool: [A 1R]}}

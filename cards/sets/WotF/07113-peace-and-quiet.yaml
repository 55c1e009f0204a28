- name: a die turns to a blank or a special
  p1: {hand: [Peace and Quiet], resources: 9}
  p2: {play: [A = character die 1RD 2RD 1R 1Sh Sp -], pool: [A 2RD]}
  steps:
    - p1: play Peace and Quiet
    - offers: [side Sp, side -]
    - p1: side -
  expect:
    p2: {pool: [A -]}

- name: blue gear returns, with a shield
  p1: {play: [Ki = 16041], resources: 1, discard: [A = blue upgrade weapon cost 1, B = blue upgrade equipment cost 1, C = red upgrade weapon cost 1, D = blue upgrade ability cost 1]}
  steps:
    - p1: use Ki
    - offers: [pick A, pick B]
    - p1: [pick A, "yes", pick Ki]
  expect: {A: on Ki, Ki: shields 1, p1: {resources: 0}}

- name: a card from hand gives none
  p1: {play: [Ki = 16041], hand: [A = event cost 0]}
  steps:
    - p1: play A
  expect: {next: p2}

- name: a renewed card gives a shield
  p1: {play: [It = 16041], discard: ["X = event cost 0; Renew 1"], resources: 1}
  steps:
    - p1: [renew X, yes, pick Pawn2]
  expect: {Pawn2: shields 1}

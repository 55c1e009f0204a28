- name: dice worth three scrap a support of three
  p1: {hand: [Strategic Strike], resources: 1, pool: [1R, 2RD]}
  p2: {play: [A = support cost 3, B = support cost 4]}
  steps:
    - p1: [play Strategic Strike, pick 1R, pick 2RD]
  expect: {A: in discard, B: in play}

- name: no dice scrap nothing
  p1: {hand: [Strategic Strike], resources: 1}
  p2: {play: [A = support cost 0]}
  steps:
    - p1: play Strategic Strike
  expect: {A: in play}

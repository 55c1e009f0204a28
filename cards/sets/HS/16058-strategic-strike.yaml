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

- name: a blank is enough for a support that costs nothing, even your own
  p1: {play: [Mine = support cost 0], hand: [Strategic Strike], resources: 1, pool: ["-"]}
  p2: {play: [Hut = support cost 0, Tower = support cost 1]}
  steps:
    - p1: [play Strategic Strike, pick -]
    - offers: [pick Mine, pick Hut]

- name: a die counts for its increased value
  p1: {play: [Saber = 16049 (on Pawn1), Gun = upgrade weapon (on Pawn1)], hand: [Strategic Strike], resources: 1, pool: [Saber 2MD]}
  p2: {play: [Hut = support cost 3]}
  steps:
    - p1: [play Strategic Strike, pick Saber 3MD]
  expect: {Hut: in discard}

- name: cards off an opposing deck pay once
  p1: {play: [Scrap Heap], hand: [Mill = 05104], resources: 3}
  steps:
    - p1: [play Mill, pick p2, yes]
  expect:
    Scrap Heap: exhausted
    p1: {resources: 1}

- name: your own deck does not
  p1: {play: [Scrap Heap], hand: [Mill = 05104], resources: 3}
  steps:
    - p1: [play Mill, pick p1]
  expect:
    Scrap Heap: ready
    next: p2

- name: nor does their hand
  p1: {play: [Scrap Heap], pool: [1Dc]}
  p2: {hand: [Filler]}
  steps:
    - p1: resolve 1Dc
  expect:
    Scrap Heap: ready
    next: p2

- name: an opponent who discards from their own deck pays you nothing
  turn: p2
  p1: {play: [Scrap Heap]}
  p2: {play: [Med = 05036 (on Pawn2)], pool: [Med Sp]}
  steps:
    - p2: [resolve Med Sp, pick p2]
  expect: {Scrap Heap: ready, p1: {resources: 0}, next: p1}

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

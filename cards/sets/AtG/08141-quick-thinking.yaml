- name: one yellow character resolves one die
  p1: {play: [A = yellow character], pool: [yellow 1R, yellow 2R, 3R], hand: [Quick Thinking]}
  steps:
    - p1: [play Quick Thinking]
    - offers: [resolve 1R, resolve 2R, done]
    - p1: [resolve 2R]
  expect: {p1: {resources: 2}, next: p2}

- name: a yellow event may cost one less
  p1: {play: [Streetwise], hand: [X = yellow event cost 2], resources: 2}
  steps:
    - p1: [play X, yes]
  expect:
    Streetwise: exhausted
    p1: {resources: 1}

- name: a yellow support does not
  p1: {play: [Streetwise], hand: [X = yellow support cost 2], resources: 2}
  steps:
    - p1: play X
  expect:
    Streetwise: ready
    next: p2

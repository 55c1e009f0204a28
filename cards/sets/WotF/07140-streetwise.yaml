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

- name: two copies together pay for an event that is otherwise too dear
  p1: {play: [A = 07140, B = 07140], hand: ["X = yellow event cost 2; play: draw 1"]}
  steps:
    - p1: [play X, ability A]
  expect: {A: exhausted, B: exhausted, p1: {hand: 1, resources: 0}}

- name: they keep their cards and gain less
  p1: {play: [It = 05011]}
  steps:
    - p1: pass
    - p2: [pass, no]
  expect:
    p1: {resources: 2}
    p2: {resources: 1, discard: 0}

- name: they give up two cards instead
  p1: {play: [It = 05011]}
  steps:
    - p1: pass
    - p2: [pass, yes]
  expect:
    p2: {resources: 2, discard: 2}

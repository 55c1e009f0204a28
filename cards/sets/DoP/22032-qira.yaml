- name: your first damage to a yellow character of yours gains a resource
  p1: {play: [Qi'ra, Ace = red character], pool: [1RD, 2RD, 3RD]}
  steps:
    - p1: [resolve 1RD, pick Ace, resolve 2RD, pick Qi'ra, resolve 3RD, pick Qi'ra]
  expect:
    p1: {resources: 1}

- name: a charm becomes a damage
  p1: {play: [Qi'ra]}
  steps:
    - p1: [activate Qi'ra, yes, pick Pawn2]
    - p2: pass
    - p1: use Qi'ra
  expect:
    Pawn2: damage 1 charm 0
    p1: {resources: 0}

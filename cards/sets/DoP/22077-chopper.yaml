- name: with another Spectre it removes a die up to its own value
  p1: {play: [Chopper, Pal = character spectre], pool: [Chopper 2MD], resources: 1}
  p2: {pool: [2RD, 3RD]}
  steps:
    - p1: use Chopper
    - offers: [pick Chopper 2MD, pick 2RD]
    - p1: pick 2RD
  expect:
    p1: {resources: 0}
    p2: {pool: [3RD]}

- name: it cannot spot itself
  p1: {play: [Chopper], pool: [Chopper 2MD], resources: 1}
  p2: {pool: [2RD]}
  steps:
    - p1: use Chopper
  expect:
    p1: {resources: 1}
    next: p2

- name: with its die out of the pool not even a blank is removed
  p1: {play: [It = 22077, A = character spectre], resources: 1}
  p2: {pool: ["-"]}
  steps:
    - p1: use It
  expect: {p2: {pool: 1}}

- name: saves one
  p1: {pool: [3RD2], resources: 2, play: [A = character, It = 03069]}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve 3RD2, yes, pick B]
  expect:
    It: exhausted
    p1: {resources: 1}

- name: declined, the full cost is paid
  p1: {pool: [3RD2], resources: 2, play: [A = character, It = 03069]}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve 3RD2, no, pick B]
  expect:
    It: ready
    p1: {resources: 0}

- name: two copies pay for a die and its modifier
  p1: {play: [A = character, H = 03069, G = 03069], pool: [3RD1, +2RD1]}
  steps:
    - p1: resolve 3RD1
    - has: [pick +2RD1]

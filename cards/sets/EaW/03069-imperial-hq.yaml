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

- name: it pays for an opponent's die that you resolve with no resources
  p1: {play: [A = character, It = 03069], hand: [Anger = 02071], pool: ["-", "-"]}
  p2: {pool: [3RD1]}
  steps:
    - p1: [play Anger, pick Pawn2]
  expect: {Pawn2: damage 3, It: exhausted}

- name: a cost in indirect damage is not lowered
  p1: {play: [A = character, It = 03069], pool: [3RDi1]}
  steps:
    - p1: [resolve 3RDi1, pick Pawn2]
  expect: {A: damage 1, Pawn2: damage 3, It: ready}

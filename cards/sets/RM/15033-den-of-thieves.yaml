- name: it soaks damage until it has three
  p1: {play: [A = yellow character, Den of Thieves]}
  p2: {pool: [2RD, 3RD]}
  turn: p2
  steps:
    - p2: [resolve 2RD, pick A]
    - p1: "yes"
    - p2: [resolve 3RD, pick A]
    - p1: "yes"
  expect: {A: damage 0, Den of Thieves: in discard}

- name: other colours are not covered
  p1: {play: [A = red character, Den of Thieves]}
  p2: {pool: [2RD]}
  turn: p2
  steps:
    - p2: [resolve 2RD, pick A]
  expect: {A: damage 2}

- name: an opponent's loss mends it
  p1: {play: [Den of Thieves (damage 2)], pool: [2Dr]}
  p2: {resources: 2}
  steps:
    - p1: resolve 2Dr
  expect: {Den of Thieves: damage 1}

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

- name: it can take an opposing yellow character's damage, and spares the shields
  p1: {play: [It = 15033], pool: [5RD]}
  p2: {play: [B = yellow character (shields 1)]}
  steps:
    - p1: [resolve 5RD, pick B, "yes"]
  expect: {B: damage 0 shields 1, It: in discard}

- name: spending is not losing
  p1: {hand: [U = support cost 1], resources: 1}
  p2: {play: [It = 15033 (damage 2)]}
  steps:
    - p1: play U
  expect: {It: damage 2}

- name: a disrupt that finds nothing mends nothing
  p1: {play: [It = 15033 (damage 2)], pool: [1Dr]}
  steps:
    - p1: resolve 1Dr
  expect: {It: damage 2}

- name: once full it takes no more of a simultaneous blow
  p1: {play: ["S = support; action: deal 3 to opponent.characters"]}
  p2: {play: [It = 15033, A = yellow character, B = yellow character]}
  steps:
    - p1: use S
    - p2: "yes"
  expect: {It: in discard, next: p2, B: damage 3}

- name: of damage dealt together, it can take the smaller share first, and so both
  p1: {pool: [4ID]}
  p2: {play: [It = 15033, A = yellow character, B = yellow character]}
  steps:
    - p1: resolve 4ID
    - p2: [3 to A, "yes", "yes"]
  expect: {A: damage 0, B: damage 0, It: in discard}

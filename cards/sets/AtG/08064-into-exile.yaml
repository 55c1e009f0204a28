- name: ranged damage is blocked
  p1: {play: [A = character (shields 1), B = character], hand: [Into Exile], resources: 1}
  p2: {pool: [3RD]}
  steps:
    - p1: [play Into Exile, pick A]
    - p2: [resolve 3RD, pick A]
    - p1: [no]
  expect: {A: damage 0 shields 1 exhausted, p1: {aside: [Into Exile]}}

- name: indirect damage is not
  p1: {play: [A = character, B = character], hand: [Into Exile], resources: 1}
  p2: {pool: [2ID]}
  steps:
    - p1: [play Into Exile, pick A]
    - p2: [resolve 2ID]
    - p1: [2 to A]
  expect: {A: damage 2}

- name: one ready character is too few
  p1: {hand: [Into Exile], resources: 1}
  steps:
    - lacks: [play Into Exile]

- name: your own damage gets through, and the event is set aside
  p1: {hand: [It = 08064], resources: 1, play: [A = character, B = character], pool: [2RD]}
  steps:
    - p1: [play It, pick A]
    - p2: pass
    - p1: [resolve 2RD, pick A]
  expect: {A: damage 2 exhausted, It: in aside}

- name: unblockable damage gets through, and other card damage does not
  p1: {hand: [It = 08064], resources: 1, play: [A = character, B = character]}
  p2: {play: ["S = support; action: deal 2 unblockable to one of characters", "T = support; action: deal 3 to one of characters"]}
  steps:
    - p1: [play It, pick A]
    - p2: [use S, pick A]
    - p1: pass
    - p2: [use T, pick A]
  expect: {A: damage 2}

- name: a card's indirect damage gets through
  p1: {hand: [It = 08064], resources: 1, play: [A = character, B = character]}
  p2: {play: ["S = support; action: deal 2 indirect to opponent"]}
  steps:
    - p1: [play It, pick A]
    - p2: use S
    - p1: 2 to A
  expect: {A: damage 2}

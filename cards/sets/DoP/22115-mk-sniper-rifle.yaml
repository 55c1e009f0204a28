- name: a reroll side shields its unique host
  p1: {play: [A = unique character, Rifle = 22115 (on A)], pool: [Rifle 2RD]}
  p2: {pool: [1Re]}
  turn: p2
  steps:
    - p2: [resolve 1Re, pick Rifle 2RD]
  expect: {A: shields 1, Rifle: Redeploy}

- name: a card's reroll shields a common host
  p1: {play: [A = character, Rifle = 22115 (on A), "Fan = support; action: reroll one of dice"], pool: [Rifle 2RD]}
  steps:
    - p1: use Fan
  expect: {A: shields 1, Rifle: not Redeploy}

- name: the reroll action gives nothing
  p1: {play: [A = character, Rifle = 22115 (on A)], pool: [Rifle 2RD], hand: [Junk = event]}
  steps:
    - p1: reroll with Junk
  expect: {A: shields 0}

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

- name: an opponent's reroll side shields the host
  turn: p2
  p1: {play: [A = character, It = 22115 (on A)], pool: [It 2RD]}
  p2: {pool: [1Re]}
  steps:
    - p2: [resolve 1Re, pick It 2RD]
  expect: {A: shields 1}

- name: it redeploys from a unique host in the first edition too
  rules: ffg-launch
  p1: {play: [A = unique character (damage 9), C = character, It = 22115 (on A)], pool: [1MD]}
  steps:
    - p1: [resolve 1MD, pick A, yes]
  expect: {It: on C}

- name: a melee die blocks its value
  turn: p2
  p1: {play: [Kit Fisto], pool: [Kit Fisto 2MD, 1MD]}
  p2: {pool: [3RD]}
  steps:
    - p2: [resolve 3RD, pick Kit Fisto]
    - p1: [yes]
  expect: {Kit Fisto: damage 1, p1: {pool: [1MD]}}

- name: it can be declined
  turn: p2
  p1: {play: [Kit Fisto], pool: [Kit Fisto 2MD]}
  p2: {pool: [3RD]}
  steps:
    - p2: [resolve 3RD, pick Kit Fisto]
    - p1: [no]
  expect: {Kit Fisto: damage 3, p1: {pool: 1}}

- name: an upgrade's modifier blocks indirect damage
  turn: p2
  p1: {play: [Kit Fisto, U = upgrade die +2MD 1MD 1Sh 1R - - (on Kit Fisto)], pool: [U +2MD]}
  p2: {pool: [3ID]}
  steps:
    - p2: resolve 3ID
    - p1: yes
  expect: {Kit Fisto: damage 1, p1: {pool: 0}}

- name: a raised die blocks its raised value
  turn: p2
  p1: {play: [Kit Fisto, "S = support; ongoing: you.pool showing melee gets +1 value"], pool: [Kit Fisto 1MD]}
  p2: {pool: [3ID]}
  steps:
    - p2: resolve 3ID
    - p1: yes
  expect: {Kit Fisto: damage 1}

- name: unblockable damage is not blocked
  turn: p2
  p1: {play: [Kit Fisto], pool: [Kit Fisto 2MD]}
  p2: {hand: ["X = event cost 0; play: deal 2 unblockable to opponent.characters"]}
  steps:
    - p2: play X
    - p1: yes
  expect: {Kit Fisto: damage 2}

- name: a wanted character launches it, and a Fett rerolls
  turn: p2
  luck: [Foe 3ID, Slave I 1R, Foe -]
  p1: {play: [Slave I, Boba Fett = character, A = downgrade bounty (on Foe)]}
  p2: {play: [Foe = character die 1MD 2RD 3ID 1Sh 1R -]}
  steps:
    - p2: activate Foe
    - p1: [yes, pick Foe 3ID, done]
  expect: {Slave I: exhausted, p2: {pool: [Foe -]}}

- name: without a Fett there is no reroll
  turn: p2
  p1: {play: [Slave I, A = downgrade bounty (on Foe)]}
  p2: {play: [Foe = character die 1MD 2RD 3ID 1Sh 1R -]}
  steps:
    - p2: activate Foe
    - p1: no
  expect: {Slave I: ready, next: p1}

- name: another downgrade is no bounty
  turn: p2
  p1: {play: [Slave I, A = downgrade (on Foe)]}
  p2: {play: [Foe = character die 1MD 2RD 3ID 1Sh 1R -]}
  steps:
    - p2: activate Foe
  expect: {Slave I: ready, next: p1}

- name: a Fett rerolls though the ship is exhausted already
  p1: {play: [Boba = 05019, Ship = 25013 (exhausted), Price = downgrade bounty (on B)]}
  p2: {play: [B = character die 1RD 2RD 3RD 1Sh 1R -]}
  turn: p2
  luck: [3RD, 1R]
  steps:
    - p2: activate B
    - p1: pick B 3RD
  expect: {p2: {pool: [B 1R]}}

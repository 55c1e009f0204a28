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

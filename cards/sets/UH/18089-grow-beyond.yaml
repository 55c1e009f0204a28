- name: a Jedi teaches another character
  p1: {play: [Monk = blue character jedi, Major = red character, Crook = yellow character], hand: [Grow Beyond], discard: [Trick = blue upgrade ability cost 1 die 1MD 2RD 1Sh 1R 3ID -, Knack = red upgrade ability]}
  steps:
    - p1: play Grow Beyond
    - offers: [pick Major, pick Crook]
    - p1: pick Major
  expect: {Trick: on Major, p1: {pool: []}}

- name: renewed, it rolls the die
  p1: {play: [Monk = blue character sith, Major = red character], discard: [Grow Beyond, Trick = blue upgrade ability cost 1 die 1MD 2RD 1Sh 1R 3ID -], resources: 2}
  steps:
    - p1: renew Grow Beyond
  expect: {Trick: on Major, p1: {pool: 1}}

- name: a lone Jedi has no pupil
  p1: {play: [Monk = blue character jedi], hand: [Grow Beyond], discard: [Trick = blue upgrade ability]}
  steps:
    - p1: play Grow Beyond
  expect: {Trick: in discard}

- name: Vergence can be the pupil
  p1: {play: [Monk = blue character jedi, Well = 23090], hand: [Grow Beyond], discard: [Trick = blue upgrade ability]}
  steps:
    - p1: play Grow Beyond
  expect: {Trick: on Well}

- name: an ability that is a support cannot go on a character
  p1: {play: [Monk = blue character sith, Major = red character], hand: [Grow Beyond], discard: [Corruption]}
  steps:
    - p1: play Grow Beyond
  expect: {Corruption: in discard, next: p2}

- name: of two masters either may learn, but play restrictions hold
  p1: {play: [A = blue character jedi, B = red character sith, C = red character], hand: [18089], discard: [18094], resources: 1}
  steps:
    - p1: play Grow Beyond
  expect: {Ataru Training: on A, p1: {resources: 0, pool: []}}

- name: from the hand, the ability waits in the queue until the event is done
  source: the FAQ on Mace Windu and Knighthood
  p1: {play: [A = blue character jedi, B = blue character, Plan = 21091], hand: [18089], discard: [18094], resources: 1}
  steps:
    - p1: [play Grow Beyond, "yes", "yes"]
  expect: {Plan: ready, Ataru Training: on B, p1: {hand: 1}}

- name: saves an upgrade
  p1: {play: [A = blue character (damage 9), C = character, U = upgrade (on A), It = 03104]}
  p2: {pool: [2RD], play: [B = character]}
  steps:
    - p1: [pass]
    - p2: [resolve 2RD, pick A]
    - p1: [yes]
  expect:
    U: on C

- name: declined
  p1: {play: [A = blue character (damage 9), C = character, W = upgrade weapon (on A), It = 03104]}
  p2: {pool: [2RD], play: [B = character]}
  steps:
    - p1: [pass]
    - p2: [resolve 2RD, pick A]
    - p1: [no]
  expect:
    W: in discard

- name: moving a health upgrade off a dying character does not start its defeat again
  p1: {play: [A = blue character (damage 10), C = character, Plastoid Armor (on A), U = upgrade (on A), Funeral Pyre]}
  p2: {pool: [2RD]}
  turn: p2
  steps:
    - p2: [resolve 2RD, pick A]
    - p1: [yes, pick Plastoid Armor]
  expect: {A: defeated, U: in discard, Plastoid Armor: on C, next: p1}

- name: the upgrade ignores its restriction, stays exhausted and takes its die out of the pool
  p1: {play: [Funeral Pyre, A = blue character (damage 9), B = red character, "Gem = upgrade cost 1 die 1R 1R 1R 1R 1R -; only blue (exhausted on A)"], pool: [Gem 1R]}
  p2: {pool: [2RD]}
  turn: p2
  steps:
    - p2: [resolve 2RD, pick A]
    - p1: yes
  expect: {A: defeated, Gem: exhausted on B, p1: {pool: []}}

- name: a weapon mod can go to the Twi'lek fighter
  turn: p2
  p1: {play: [A = blue character (damage 9), B = character, T = 22078, It = 03104, Gun = 08133 (on A)]}
  p2: {pool: [2RD]}
  steps:
    - p2: [resolve 2RD, pick A]
    - p1: ["yes", pick T]
  expect: {Gun: on T, A: defeated}

- name: a mod cannot go to a support that it could only be played on
  turn: p2
  p1: {play: [A = blue character droid (damage 9), B = character, C = character, Bot = support droid, V = 23090, It = 03104, Arm = 11155 (on A)]}
  p2: {pool: [2RD]}
  steps:
    - p2: [resolve 2RD, pick A]
    - p1: "yes"
    - offers: [pick B, pick C]

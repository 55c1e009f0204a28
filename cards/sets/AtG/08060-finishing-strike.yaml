- name: it passes shields and finishes a character left on one
  p1: {hand: [Finishing Strike], resources: 1, pool: [2MD, 3RD]}
  p2: {play: [B = character (damage 7 shields 2), C = character (damage 9)]}
  steps:
    - p1: [play Finishing Strike, pick B]
  expect: {B: defeated, C: not defeated}

- name: a character left on two survives
  p1: {hand: [Finishing Strike], resources: 1, pool: [2MD]}
  p2: {play: [B = character (damage 6)]}
  steps:
    - p1: [play Finishing Strike, pick B]
  expect: {B: damage 8}

- name: a shield that may be resolved as melee qualifies
  source: Rules Reference, FAQ on Finishing Strike
  p1: {hand: [Finishing Strike], resources: 1, play: ["A = character die 1RD 2MD 1F 1Sh 1R -; ongoing: self.dice showing shield can resolve as melee"], pool: [A 1Sh]}
  steps:
    - p1: [play Finishing Strike, pick Pawn2]
  expect: {Pawn2: damage 1}

- name: a die resolved as a shield finishes nobody
  p1: {hand: [Finishing Strike], resources: 1, play: ["A = character die 1RD 2MD 1F 1Sh 1R -; ongoing: self.dice showing melee can resolve as shield"], pool: [A 2MD]}
  p2: {play: [B = character (damage 9)]}
  steps:
    - p1: [play Finishing Strike, resolve A 2MD as shield, pick B]
  expect: {B: not defeated}

- name: a melee die that is resolved as ranged finishes too
  p1: {hand: [Finishing Strike], resources: 1, play: ["A = character die 1RD 2MD 1F 1Sh 1R -; ongoing: self.dice showing melee can resolve as ranged"], pool: [A 2MD]}
  p2: {play: [B = character (damage 7), C = character]}
  steps:
    - p1: [play Finishing Strike, resolve A 2MD as ranged, pick B]
  expect: {B: defeated}

- name: a die of 0 deals no damage, so it finishes nobody
  p1: {hand: [Strike = 08060], pool: [0MD], resources: 1}
  p2: {play: [B = character (damage 9), C = character]}
  steps:
    - p1: [play Strike, pick B]
  expect: {B: not defeated damage 9}

- name: a support that takes damage is no character to finish
  p1: {hand: [Strike = 08060], pool: [1MD], resources: 1}
  p2: {play: [B = character, Pig = 25011 (damage 1)]}
  steps:
    - p1: [play Strike, pick Pig]
  expect: {Pig: in play damage 2}

- name: a bare vehicle is borrowed for the phase
  p1: {play: [A = yellow character], hand: [Hijack], resources: 2}
  p2: {play: [V = support vehicle die 1RD 2MD 1F 1Sh 1R - (exhausted), W = support vehicle, M = upgrade mod (on W)], pool: [V 1R]}
  steps:
    - p1: [play Hijack]
    - expect: {V: ready controller p1, p1: {pool: 0}, p2: {pool: 0}}
    - p2: [pass]
    - p1: [pass]
  expect: {V: controller p2}

- name: nothing without yellow
  p1: {hand: [Hijack], resources: 2}
  p2: {play: [V = support vehicle]}
  steps:
    - p1: [play Hijack]
  expect: {V: controller p2}

- name: a mod that is a downgrade protects the vehicle too
  p1: {play: [A = yellow character, Outdated Tech (on V)], hand: [Hijack], resources: 2}
  p2: {play: [V = support vehicle]}
  steps:
    - p1: play Hijack
  expect: {V: controller p2}

- name: the vehicle stays if its owner is out of the game
  source: Rules Reference, part 9, Player elimination
  p1: {play: [A = yellow character], hand: [Hijack], resources: 2, pool: [2RD]}
  p2: {play: [B = character (damage 9), V = support vehicle]}
  p3: {}
  steps:
    - p1: play Hijack
    - p2: pass
    - p3: pass
    - p1: [resolve 2RD, pick B]
    - p3: pass
    - p1: pass
  expect: {round: 2, V: controller p1}

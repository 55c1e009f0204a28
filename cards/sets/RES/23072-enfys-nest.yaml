- name: she answers a removal
  p1: {play: [Enfys = 23072], pool: [Enfys 2RD, upgrade 1R]}
  p2: {play: ["Jam = support; action: remove opponent.pool"], pool: [3MD, 1F]}
  turn: p2
  steps:
    - p2: use Jam
    - p1: ["yes", pick 3MD]
  expect: {p2: {pool: [1F]}, Enfys: Resilience, next: p1}

- name: a character with no die out takes three
  p1: {play: [Enfys = 23072], pool: [Enfys Sp]}
  p2: {play: [B = character die 1RD 2RD 3RD 1Sh 1R - (shields 1)]}
  steps:
    - p1: [resolve Enfys Sp, pick B]
  expect: {B: damage 3 shields 1}

- name: one with a die out takes two
  p1: {play: [Enfys = 23072], pool: [Enfys Sp]}
  p2: {play: [B = character die 1RD 2RD 3RD 1Sh 1R -], pool: [B 1R]}
  steps:
    - p1: [resolve Enfys Sp, pick B]
  expect: {B: damage 2}

- name: a support that is damaged like a character can be hit
  p1: {play: [Enfys = 23072], pool: [Enfys Sp]}
  p2: {play: [Guard = 25011], pool: [Guard 1MD]}
  steps:
    - p1: [resolve Enfys Sp, pick Guard]
  expect: {Guard: in discard}

- name: she answers the removal of a friend's character die, but not of an upgrade's
  p1: {hand: ["Zap = event cost 0; play: remove opponent.pool"], pool: [1R, 2R]}
  p2: {play: [Enfys = 23072, G = character die 1MD 1R 1R 1R 1R 1R], pool: [G 1MD, upgrade 2RD]}
  steps:
    - p1: play Zap
    - p2: [yes, pick 2R]
  expect:
    p1: {pool: [1R]}
    next: p2

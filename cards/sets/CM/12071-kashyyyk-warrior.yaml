- name: six damage adds one to its damage sides, and five does not
  p1: {play: [A = 12071 (damage 6), B = 12071 (damage 5)], pool: [A 1MD, B 1MD]}
  steps:
    - p1: [resolve A 1MD, pick Pawn2, resolve B 1MD, pick Pawn2]
  expect: {Pawn2: damage 3}

- name: other symbols gain nothing
  p1: {play: [A = 12071 (damage 6)], pool: [A 1R]}
  steps:
    - p1: resolve A 1R
  expect: {p1: {resources: 1}}

- name: Wookiee Rage lowers the threshold
  p1: {play: [A = 12071 (damage 1)], pool: [A 1MD], hand: [Wookiee Rage]}
  steps:
    - p1: [play Wookiee Rage, resolve A 1MD, pick Pawn2]
  expect: {Pawn2: damage 2}

- name: its upgrade's die gains nothing, nor does a second warrior's
  p1: {play: [Hurt = 12071 (damage 6), Well = 12071, Axe = upgrade die 2MD 1R 1R 1R 1R 1R (on Hurt)], pool: [Axe 2MD, Well 1MD]}
  steps:
    - p1: [resolve Axe 2MD, pick Pawn2, resolve Well 1MD, pick Pawn2]
  expect: {Pawn2: damage 3}

- name: an opponent who resolves its die gains nothing
  p1: {hand: ["Trick = event cost 0; play: resolve one of opponent.pool"]}
  p2: {play: [Hurt = 12071 (damage 6)], pool: [Hurt 1MD]}
  steps:
    - p1: [play Trick, pick Hurt]
  expect: {Hurt: damage 7}

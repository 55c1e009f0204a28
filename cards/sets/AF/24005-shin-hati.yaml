- name: zeros in every pool count
  p1: {play: [Shin = 24005], pool: [Shin Sp, 1R]}
  p2: {pool: ["-"]}
  steps:
    - p1: [resolve Shin Sp, option 2]
  expect: {Pawn2: damage 2, Shin: Piloting}

- name: three at most
  p1: {play: [Shin = 24005], pool: [Shin Sp]}
  p2: {pool: ["-", "-", "-"]}
  steps:
    - p1: [resolve Shin Sp, option 2]
  expect: {Pawn2: damage 3}

- name: or a shield
  p1: {play: [Shin = 24005], pool: [Shin Sp]}
  steps:
    - p1: [resolve Shin Sp, option 1, pick Shin]
  expect: {Shin: shields 1}

- name: a damage side of value zero counts, beside the special itself
  p1: {play: [It = 24005], pool: [It Sp]}
  p2: {pool: [0RD, 1R]}
  steps:
    - p1: [resolve It Sp, option 2]
  expect: {Pawn2: damage 2}

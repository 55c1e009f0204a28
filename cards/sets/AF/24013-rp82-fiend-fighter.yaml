- name: the special deals two
  p1: {play: [RP82 Fiend Fighter], pool: [RP82 Fiend Fighter Sp]}
  p2: {pool: [1R]}
  steps:
    - p1: [resolve RP82 Fiend Fighter Sp, pick Pawn2]
  expect: {Pawn2: damage 2}

- name: a blank in either pool makes it three
  p1: {play: [RP82 Fiend Fighter], pool: [RP82 Fiend Fighter Sp]}
  p2: {pool: ["-"]}
  steps:
    - p1: [resolve RP82 Fiend Fighter Sp, pick Pawn2]
  expect: {Pawn2: damage 3}

- name: Shin Hati at the controls turns a character die to a valueless side
  p1: {play: [RP82 Fiend Fighter, Shin Hati = character; Piloting]}
  p2: {play: [Foe = character die 1MD 2RD 3ID 1Sh 1R -], pool: [Foe 2RD, support 2MD]}
  steps:
    - p1: [activate Shin Hati, yes, yes]
  expect: {p2: {pool: [Foe -, 2MD]}}

- name: another pilot does not
  p1: {play: [RP82 Fiend Fighter, Ace = character die 1MD 2RD 3ID 1Sh 1R -; Piloting]}
  p2: {pool: [character 2RD]}
  steps:
    - p1: [activate Ace, yes]
  expect: {p2: {pool: [2RD]}, next: p2}

- name: a special has the value 0 too
  p1: {play: [It = 24013, Shin Hati = character; Piloting]}
  p2: {play: [Foe = character die 1MD 2RD 3ID 1Sh Sp -], pool: [Foe 2RD]}
  steps:
    - p1: [activate Shin Hati, "yes", "yes"]
    - offers: [side Sp, side -]

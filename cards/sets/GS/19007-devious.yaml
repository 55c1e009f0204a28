- name: the special deals one, then turns a character die of that character, even if a shield blocked it
  p1: {play: [Devious (on Pawn1)], pool: [Devious Sp]}
  p2:
    play: [Foe = character die 1RD 2RD 3RD 1Sh 1R - (elite shields 1), Gun = upgrade die 1RD 2RD 3RD 1Sh 1R - (on Foe)]
    pool: [Foe 2RD, Foe 3RD, Gun 1RD, character 2MD]
  steps:
    - p1: [resolve Devious Sp, pick Foe]
    - offers: [pick Foe 2RD, pick Foe 3RD]
    - p1: [pick Foe 3RD, side -]
  expect:
    Foe: shields 0 damage 0
    p2: {pool: [Foe 2RD, Foe -, Gun 1RD, 2MD]}

- name: it can hurt your own character to turn your own die
  p1: {play: [Ally = character die 1RD 2RD 3RD 1Sh 1R -, Devious (on Ally)], pool: [Devious Sp, Ally -]}
  steps:
    - p1: [resolve Devious Sp, pick Ally, side 3RD]
  expect:
    Ally: damage 1
    p1: {pool: [Ally 3RD]}

- name: a character that it defeats leaves no die to turn
  p1: {play: [Devious (on Pawn1)], pool: [Devious Sp]}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R - (damage 9), Thug = character], pool: [Foe 2RD, character 2MD]}
  steps:
    - p1: [resolve Devious Sp, pick Foe]
  expect:
    Foe: defeated
    p2: {pool: [2MD]}
    next: p2

- name: damage that a decoy takes over turns no die
  p1: {play: [Devious (on Pawn1)], pool: [Devious Sp]}
  p2: {play: [Foe = character, Lure = yellow character die 1MD 2RD 3ID 1Sh 1R -, Trick = 08105 (on Lure)], pool: [Lure 2RD]}
  steps:
    - p1: [resolve Devious Sp, pick Foe]
    - p2: "yes"
  expect: {Lure: damage 1, p2: {pool: [Lure 2RD]}, next: p2}

- name: a support that takes damage like a character can be chosen, but has no character die
  p1: {play: [Devious (on Pawn1)], pool: [Devious Sp]}
  p2: {play: [Guard = 25011], pool: [Guard 1MD]}
  steps:
    - p1: [resolve Devious Sp, pick Guard]
  expect: {Guard: damage 1, next: p2}

- name: a bolted droid takes the damage and keeps its side
  p1: {play: [A = character, Trick = 19007 (on A), 14087 (on Bot)], pool: [Trick Sp]}
  p2: {play: [Bot = character droid die 3RD 1R 1R 1R 1R -], pool: [Bot 3RD]}
  steps:
    - p1: [resolve Trick Sp, pick Bot]
  expect: {Bot: damage 1, p2: {pool: [Bot 3RD]}}

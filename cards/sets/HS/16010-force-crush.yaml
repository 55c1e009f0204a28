- name: it goes on blue characters
  p1: {play: [A = blue character, B = red character], hand: [Force Crush], resources: 3}
  steps:
    - p1: play Force Crush
  expect: {Force Crush: on A}

- name: an opposing die hurts past shields and goes blank
  p1: {play: [Force Crush (on Pawn1)], pool: [Force Crush Sp]}
  p2: {play: [Foe = character (shields 1)], pool: [upgrade 3RD, support 2MD]}
  steps:
    - p1: [resolve Force Crush Sp, pick Foe]
  expect: {Foe: damage 3 shields 1, p2: {pool: ["-", 2MD]}}

- name: a die of value 0 deals nothing
  p1: {play: [A = blue character, It = 16010 (on A)], pool: [It Sp]}
  p2: {play: [Foe = character die 0MD 2RD 3RD 1Sh 1R -], pool: [Foe 0MD]}
  steps:
    - p1: resolve It Sp
  expect: {Foe: damage 0, p2: {pool: [Foe -]}}

- name: a die that cannot be turned still deals its value
  p1: {play: [Crush = 16010 (on Pawn1)], pool: [Crush Sp]}
  p2: {play: [Bot = character droid die 3RD 1MD 1Sh 1R 1F -, Bolt = 14087 (owner p1 on Bot)], pool: [Bot 3RD, support 4RD]}
  steps:
    - p1: [resolve Crush Sp, pick Bot]
  expect: {Bot: damage 3, p2: {pool: [Bot 3RD, 4RD]}}

- name: an opponent with no such die cannot be picked to avoid it
  p1: {play: [Crush = 16010 (on Pawn1)], pool: [Crush Sp]}
  p2: {pool: [support 4RD]}
  p3: {pool: [character 2RD]}
  steps:
    - p1: [resolve Crush Sp, pick Pawn2]
  expect: {Pawn2: damage 2}

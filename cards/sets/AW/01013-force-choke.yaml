- name: only a blue character can take it
  p1: {play: [A = blue character, B = red character, C = blue character], hand: [Force Choke], resources: 2}
  steps:
    - p1: play Force Choke
    - offers: [pick A, pick C]

- name: it cannot be played without a blue character of your own
  p1: {hand: [Force Choke], resources: 2}
  p2: {play: [Foe = blue character]}
  steps:
    - lacks: [play Force Choke]

- name: the special hurts another character past shields and turns one of its dice
  p1: {play: [Hero = character, Pal = character, Force Choke (on Hero)], pool: [Force Choke Sp]}
  p2: {play: [Foe = character die 1MD 2RD 1F 1Sh 1R - (shields 1), Gun = upgrade die 1MD 2RD 1F 1Sh 1R - (on Foe)], pool: [Foe 2RD, Gun 1MD, character 3RD]}
  steps:
    - p1: resolve Force Choke Sp
    - offers: [pick Pal, pick Foe]
    - p1: [pick Foe, yes]
    - offers: [pick Foe 2RD, pick Gun 1MD]
    - p1: [pick Gun 1MD, side -]
  expect:
    Foe: damage 1, shields 1
    p2: {pool: [Foe 2RD, Gun -, 3RD]}

- name: the turn is optional
  p1: {play: [Hero = character, Force Choke (on Hero)], pool: [Force Choke Sp]}
  p2: {play: [Foe = character die 1MD 2RD 1F 1Sh 1R -], pool: [Foe 2RD]}
  steps:
    - p1: [resolve Force Choke Sp, no]
  expect:
    Foe: damage 1
    p2: {pool: [Foe 2RD]}

- name: damage that Decoy takes over turns nothing
  source: Rules Reference, part 7, Replacement effects
  p1: {play: [Hero = character, Force Choke (on Hero)], pool: [Force Choke Sp]}
  p2: {play: [Foe = character die 1MD 2RD 1F 1Sh 1R -, Double = yellow character die 1MD 2RD 1F 1Sh 1R -, Lure = 08105 (on Double)], pool: [Foe 2RD, Double 2RD]}
  steps:
    - p1: [resolve Force Choke Sp, pick Foe]
    - p2: yes
  expect: {Double: damage 1, Foe: damage 0, next: p2}

- name: a support that takes damage like a character has no character die
  p1: {play: [Hero = character, Force Choke (on Hero)], pool: [Force Choke Sp]}
  p2: {play: [Foe = character, Guard = 25011], pool: [Guard 1MD]}
  steps:
    - p1: [resolve Force Choke Sp, pick Guard]
  expect: {Guard: damage 1, next: p2}

- name: a lethal choke leaves no die to turn
  p1: {play: [Hero = blue character, Force Choke (on Hero)], pool: [Force Choke Sp]}
  p2: {play: [Foe = character die 1MD 2RD 1F 1Sh 1R - (damage 9), Other = character], pool: [Foe 2RD, 1R]}
  steps:
    - p1: [resolve Force Choke Sp, pick Foe]
  expect: {Foe: defeated, p2: {pool: [1R]}, next: p2}

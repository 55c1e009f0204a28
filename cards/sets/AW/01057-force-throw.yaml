- name: only a blue character can take it
  p1: {play: [A = blue character, B = red character, C = blue character], hand: [Force Throw], resources: 3}
  steps:
    - p1: play Force Throw
    - offers: [pick A, pick C]

- name: it cannot be played without a blue character of your own
  p1: {hand: [Force Throw], resources: 3}
  p2: {play: [Foe = blue character]}
  steps:
    - lacks: [play Force Throw]

- name: the special turns anyone's die into damage
  p1: {play: [Hero = character, Force Throw (on Hero)], pool: [Force Throw Sp, 1R]}
  p2: {pool: [+3Sh]}
  steps:
    - p1: resolve Force Throw Sp
    - offers: [pick Force Throw Sp, pick 1R, pick +3Sh]
    - p1: pick +3Sh
    - offers: [pick Hero, pick Pawn2]
    - p1: pick Pawn2
  expect:
    Pawn2: damage 3
    p2: {pool: []}

- name: a blank is removed for no damage
  p1: {play: [Hero = character, Force Throw (on Hero)], pool: [Force Throw Sp]}
  p2: {pool: ["-"]}
  steps:
    - p1: [resolve Force Throw Sp, pick -]
  expect:
    Pawn2: damage 0
    p2: {pool: []}
    next: p2

- name: an X is worth what it showed for its controller
  p1: {play: [Hero = character, Force Throw (on Hero)], pool: [Force Throw Sp]}
  p2: {play: [Foe = character, Launch Bay], pool: [Launch Bay XSh], hand: [4x Filler]}
  steps:
    - p1: [resolve Force Throw Sp, pick Launch Bay XSh, pick Foe]
  expect:
    Foe: damage 4

- name: an X that counts the pool is read before the removal
  p1: {play: [Hero = character, Force Throw (on Hero)], pool: [Force Throw Sp]}
  p2: {play: ["Swarm = support die XMD XMD XMD XMD XMD XMD; x count you.pool"], pool: [Swarm XMD, 1R]}
  steps:
    - p1: [resolve Force Throw Sp, pick Swarm XMD, pick Pawn2]
  expect:
    Pawn2: damage 2

- name: a removal that Stolen Datapad replaces deals no damage
  p1: {play: [Hero = blue character, Force Throw (on Hero)], pool: [Force Throw Sp]}
  p2: {play: [Spy = character spy, Pad = 14090 (on Spy)], pool: [3RD]}
  steps:
    - p1: [resolve Force Throw Sp, pick 3RD]
  expect: {Spy: damage 0, Pad: in discard, p2: {pool: [3RD]}, next: p2}

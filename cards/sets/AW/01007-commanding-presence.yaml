- name: only a red character can take it
  p1: {play: [A = red character, B = blue character, C = red character], hand: [Commanding Presence], resources: 3}
  steps:
    - p1: play Commanding Presence
    - offers: [pick A, pick C]

- name: it cannot be played without a red character of your own
  p1: {hand: [Commanding Presence], resources: 3}
  p2: {play: [Foe = red character]}
  steps:
    - lacks: [play Commanding Presence]

- name: your own red die resolves for 2 more
  p1: {play: [Hero = character, Commanding Presence (on Hero)], pool: [Commanding Presence Sp, Mine = red 1R, blue 2MD]}
  p2: {pool: [Theirs = red 2RD, blue 3RD]}
  steps:
    - p1: resolve Commanding Presence Sp
    - offers: [pick Commanding Presence Sp, pick Mine 1R, pick Theirs 2RD]
    - p1: pick Mine 1R
  expect:
    p1: {resources: 3, pool: [2MD]}
    p2: {pool: 2}

- name: an opponent's red die is removed
  p1: {play: [Hero = character, Commanding Presence (on Hero)], pool: [Commanding Presence Sp]}
  p2: {pool: [red 2RD]}
  steps:
    - p1: [resolve Commanding Presence Sp, pick 2RD]
  expect:
    p2: {pool: []}
    Hero: damage 0

- name: a die whose cost cannot be paid stays
  p1: {play: [Hero = character, Commanding Presence (on Hero)], pool: [Commanding Presence Sp, red 2RD1]}
  steps:
    - p1: [resolve Commanding Presence Sp, pick 2RD1]
  expect:
    p1: {pool: [2RD1]}
    Pawn2: damage 0

- name: its own die cannot be resolved a second time
  p1: {play: [Hero = character, Commanding Presence (on Hero)], pool: [Commanding Presence Sp]}
  steps:
    - p1: resolve Commanding Presence Sp
  expect:
    p1: {pool: []}
    next: p2

- name: a red special that it resolves keeps a value of nothing, and works
  p1: {play: [A = red character, It = 01007 (on A), Tie = 01006], pool: [It Sp, Tie Sp]}
  p2: {play: [B = character (shields 2)]}
  steps:
    - p1: [resolve It Sp, pick Tie Sp]
  expect: {B: shields 0 damage 0, p1: {pool: []}, next: p2}

- name: an ally's red die is neither resolved nor removed
  alliances: true
  p1: {play: [A = red character, It = 01007 (on A)], pool: [It Sp]}
  p2: {pool: [red 2R]}
  p3: {}
  p4: {}
  steps:
    - p1: [resolve It Sp, pick 2R]
  expect: {p1: {resources: 0}, p2: {resources: 0, pool: [2R]}}

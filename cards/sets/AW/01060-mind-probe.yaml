- name: only a blue character can take it
  p1: {play: [A = blue character, B = red character, C = blue character], hand: [Mind Probe], resources: 4}
  steps:
    - p1: play Mind Probe
    - offers: [pick A, pick C]

- name: it cannot be played without a blue character of your own
  p1: {hand: [Mind Probe], resources: 4}
  p2: {play: [Foe = blue character]}
  steps:
    - lacks: [play Mind Probe]

- name: the special deals the size of the opponent's hand to one of their characters
  p1: {play: [Hero = character, Mind Probe (on Hero)], pool: [Mind Probe Sp], hand: [Filler]}
  p2: {play: [A = character, B = character], hand: [3x Filler]}
  steps:
    - p1: resolve Mind Probe Sp
    - offers: [pick A, pick B]
    - p1: pick B
  expect:
    B: damage 3
    A: damage 0

- name: the hand counted is that of the victim's controller
  p1: {play: [A = blue character, It = 01060 (on A)], pool: [It Sp]}
  p2: {play: [B = character], hand: [3x Filler]}
  p3: {play: [C = character], hand: [Filler]}
  steps:
    - p1: [resolve It Sp, pick p3]
  expect: {C: damage 1, B: damage 0}

- name: the reprint counts the hand of the victim's controller
  card: "17092"
  p1: {play: [A = blue character, Probe = 17092 (on A)], pool: [Probe Sp]}
  p2: {hand: [3x Filler]}
  p3: {hand: [Filler]}
  steps:
    - p1: [resolve Probe Sp, pick p3]
  expect: {Pawn3: damage 1}

- name: an opponent with an empty hand cannot be chosen over one with cards
  source: Rules Reference, part 7, resolving as much as possible
  p1: {play: [A = character, It = 01060 (on A)], pool: [It Sp]}
  p2: {}
  p3: {hand: [2x Filler]}
  steps:
    - p1: resolve It Sp
  expect: {Pawn3: damage 2, next: p2}

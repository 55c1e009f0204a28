- name: four dice turn to four values
  p1: {play: [A = character die 1RD 2RD 3MD 1Sh 1R -, B = character die 1RD 2RD 3MD 1Sh 1R -, C = character die 1RD 2RD 3MD 1Sh 1R -, D = character die 1RD 2RD 3MD 1Sh 1R -], hand: [Service = 11064], resources: 3, pool: [A 1R, B 1R, C 1R, D 1R]}
  steps:
    - p1: [play Service, pick A 1R, side 1RD, pick B 1R]
    - offers: [side 2RD, side 3MD, side -]
    - p1: [side 2RD, pick C 1R]
    - offers: [side 3MD, side -]
    - p1: [side 3MD, pick D 1R]
  expect: {p1: {pool: [A 1RD, B 2RD, C 3MD, D -]}}

- name: a die without a side of a new value is not turned to a repeated one
  p1: {play: [A = character die 1RD 1MD 1Sh 1R 1F 2Dr, B = character die 1RD 1MD 1Sh 1R 1F 1Dr], hand: [It = 11064], resources: 3, pool: [A 1R, B 1R]}
  steps:
    - p1: [play It, pick A 1R, side 1RD, pick B 1R]
  expect: {p1: {pool: [A 1RD, B 1R]}, next: p2}

- name: a raised value is the one that must differ
  p1: {play: [A = character die 1MD 2RD 1Sh 1R 3ID -, Tonfa = 15078 (resources 1 on A)], hand: [It = 11064], resources: 3, pool: [A 1R, Tonfa -]}
  steps:
    - p1: [play It, pick A 1R, side 2RD, pick Tonfa -]
    - offers: [side 0MD, side 0Sh]

- name: a die removed in place of its turn does not stop the others
  p1: {play: [A = character die 1MD 2RD 1Sh 1R 3ID -, B = character die 1MD 2RD 1Sh 1R 3ID -], hand: [It = 11064], resources: 3, pool: [A 1R, B 1R]}
  p2: {play: [Choke = 24015 (on Pawn2)]}
  steps:
    - p1: [play It, pick A 1R, side -]
    - p2: "yes"
    - p1: [pick B 1R, side 2RD]
  expect: {p1: {pool: [B 2RD]}, next: p2}

- name: a blank and a special are the same value
  p1: {play: [A = character die 1RD 2RD Sp 1Sh 1R -, B = character die 1RD 2RD Sp 1Sh 1R -], hand: [It = 11064], resources: 3, pool: [A 1R, B 1R]}
  steps:
    - p1: [play It, pick A 1R, side Sp, pick B 1R]
    - offers: [side 1RD, side 2RD, side 1Sh]

- name: a die whose turn and then removal are replaced keeps its value and does not stop the others
  p1: {play: [A = character scoundrel die 1RD 2RD 3RD 1Sh 1R -, Pad = 14090 (on A), B = character die 1RD 2RD 3RD 1Sh 1R -], pool: [A 1R, B 1R], hand: [It = 11064], resources: 3}
  p2: {play: [Sith = blue character, Choke = 24015 (on Sith)]}
  steps:
    - p1: [play It, pick A 1R, side -]
    - p2: "yes"
    - offers: [pick B 1R, done]
    - p1: pick B 1R
    - offers: [side 2RD, side 3RD, side -]
    - p1: side 2RD
  expect: {Pad: in discard, p1: {pool: [A 1R, B 2RD]}, next: p2}

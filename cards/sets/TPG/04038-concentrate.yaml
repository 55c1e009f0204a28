- name: a resource turns a second die
  p1: {pool: [A = 2R, B = 3R], resources: 2, hand: [Concentrate]}
  steps:
    - p1: [play Concentrate, pick A 2R, side 1MD, yes, side 1RD]
  expect: {p1: {pool: [A 1MD, B 1RD], resources: 0}}

- name: a die whose turn and then removal are replaced is not the second die too
  p1: {play: [A = character scoundrel die 1RD 2RD 3RD 1Sh 1R -, Pad = 14090 (on A), B = character die 1RD 2RD 3RD 1Sh 1R -], pool: [A 1R, B 1R], hand: [It = 04038], resources: 2}
  p2: {play: [Sith = blue character, Choke = 24015 (on Sith)]}
  steps:
    - p1: [play It, pick A 1R, side -]
    - p2: "yes"
    - p1: ["yes", side 2RD]
  expect: {Pad: in discard, p1: {resources: 0, pool: [A 1R, B 2RD]}, next: p2}

- name: a first die that cannot be turned is not offered
  p1: {play: [A = droid character die 1RD 2RD 3RD 1Sh 1R -], pool: [A 1R, B = 2F], hand: [It = 04038], resources: 1}
  p2: {play: [C = character, Bolt = 14087 (on A)]}
  steps:
    - p1: [play It, side 1RD]
  expect: {p1: {pool: [A 1R, B 1RD]}, next: p2}

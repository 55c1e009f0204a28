- name: a die turns to damage
  p1: {hand: [I Have You Now], resources: 1}
  p2: {pool: [2R]}
  steps:
    - p1: [play I Have You Now]
    - offers: [side 1MD, side 1RD]
    - p1: [side 1RD]
  expect: {p2: {pool: [1RD]}}

- name: an opposing die can turn to indirect damage or a modifier, but not stay as it is
  source: "Terms: Showing, Turn"
  p1: {hand: [I Have You Now], resources: 1}
  p2: {play: [B = character die 1MD +2RD 2ID 1Sh 1R -], pool: [B 1MD]}
  steps:
    - p1: play I Have You Now
    - offers: [side +2RD, side 2ID]

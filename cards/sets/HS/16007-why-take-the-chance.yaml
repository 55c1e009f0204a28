- name: another character is hurt, and a die goes to a worthless side
  p1: {play: [Lord = character sith, Aide = character], hand: [Why Take The Chance]}
  p2: {play: [Foe = character die 1MD 2RD 3ID 1Sh Sp -], pool: [Foe 2RD]}
  steps:
    - p1: play Why Take The Chance
    - offers: [side Sp, side -]
    - p1: side -
  expect: {Aide: damage 1, Lord: damage 0, p2: {pool: [Foe -]}}

- name: a lone inquisitor does nothing
  p1: {play: [Lord = character inquisitor], hand: [Why Take The Chance]}
  p2: {pool: [2RD]}
  steps:
    - p1: play Why Take The Chance
  expect: {Lord: damage 0, p2: {pool: [2RD]}}

- name: with two Sith either can be hurt, and a shielded hit still turns a die
  p1: {play: [A = character sith, B = character sith (shields 1), C = character], hand: ["16007"]}
  p2: {pool: [3RD]}
  steps:
    - p1: play Why Take The Chance
    - offers: [pick A, pick B, pick C]
    - p1: pick B
  expect: {B: damage 0 shields 0, p2: {pool: ["-"]}}

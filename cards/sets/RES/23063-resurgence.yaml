- name: healing plays it for free
  p1: {play: [A = character (damage 1), "Kit = support; action: heal 1 from you.characters"], hand: [Resurgence = 23063], pool: [2F, 3MD]}
  p2: {pool: [3RD, 2Dc]}
  steps:
    - p1: [use Kit, "yes"]
    - offers: [side 1MD, side 1RD]
    - p1: side 1MD
    - offers: [side 1Sh, side 1R, side -]
    - p1: side 1R
  expect: {p1: {pool: [1MD, 3MD]}, p2: {pool: [1R, 2Dc]}}

- name: healing an unhurt character does not offer it
  p1: {play: ["Medic = support; power action: heal 1 from one of you.characters"], hand: [23063], pool: [1R]}
  steps:
    - p1: use Medic
  expect: {next: p2, p1: {hand: 1}}

- name: the opposing die turns though you have none
  p1: {hand: [23063], resources: 1}
  p2: {pool: [2RD]}
  steps:
    - p1: play Resurgence
    - offers: [side 1Sh, side 1R, side -]

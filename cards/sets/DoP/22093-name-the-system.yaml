- name: a character die turns to the cost of a card seen
  p1: {hand: [Name The System], resources: 0, play: [Boss = character leader]}
  p2: {play: [Foe = character die 1RD 2MD 1Sh 1R 1F -], pool: [Foe 1R, upgrade 3RD], hand: [Ploy = event cost 0, Tank = support cost 2]}
  steps:
    - p1: play Name The System
    - offers: [side 2MD, side -]
    - p1: side 2MD
  expect:
    p1: {sees: [Ploy, Tank]}
    p2: {pool: [Foe 2MD, 3RD]}

- name: it needs a leader
  p1: {hand: [Name The System], resources: 0}
  p2: {pool: [character 3RD], hand: [Ploy = event cost 0]}
  steps:
    - p1: play Name The System
  expect:
    p1: {sees: []}
    next: p2

- name: a card that costs nothing turns a die to a blank
  p1: {play: [L = character leader], hand: [22093]}
  p2: {play: [B = character die 1RD 2RD 3RD 1Sh Sp -], pool: [B 3RD], hand: [A = event cost 0]}
  steps:
    - p1: play Name The System
    - offers: [side Sp, side -]

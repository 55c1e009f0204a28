- name: an exhausted vehicle gives no reroll
  p1: {hand: [Arc Caster], resources: 2, play: [Jet = vehicle support die 1RD 2MD 1F 1Sh 1R - (exhausted)]}
  p2: {pool: [3RD]}
  steps:
    - p1: play Arc Caster
  expect: {Arc Caster: on Jet, next: p2}

- name: the vehicle activates and a die is rerolled
  p1: {hand: [Arc Caster], resources: 2, play: [Jet = vehicle support die 1RD 2MD 1F 1Sh 1R -]}
  p2: {pool: [3RD]}
  luck: [Jet 1F, 3ID, 1Sh]
  steps:
    - p1: [play Arc Caster, yes, yes, pick 3RD]
  expect: {Jet: exhausted, p1: {pool: [Jet 1F, Arc Caster 3ID]}, p2: {pool: [1Sh]}}

- name: an opponent's die can be rerolled
  p1: {play: [V = support vehicle die 1MD 2RD 2ID 1Sh 1R -], hand: [Arc Caster], resources: 2}
  p2: {pool: [E = 3RD]}
  luck: [V 1R, Arc Caster 1RD, E -]
  steps:
    - p1: [play Arc Caster, yes, yes, pick E 3RD]
  expect: {p2: {pool: [E -]}}

- name: declining the activation gives no reroll
  p1: {play: [Ace = character, Tank = vehicle support die 1R 1R 1R 1R 1R 1R], hand: [Arc Caster], resources: 2}
  p2: {pool: [2RD]}
  steps:
    - p1: [play Arc Caster, no]
  expect: {Tank: ready, next: p2}

- name: the reprint gives no reroll on an exhausted vehicle
  card: "20084"
  p1: {play: [A = character, Tank = support vehicle die 1RD 2RD 1R - - - (exhausted)], hand: ["20084"], resources: 2}
  p2: {pool: [3RD]}
  steps:
    - p1: play Arc Caster
  expect: {Arc Caster: on Tank, next: p2}

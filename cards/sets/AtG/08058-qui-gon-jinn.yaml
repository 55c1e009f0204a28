- name: one shield adds nothing
  p1: {play: [Qui-Gon Jinn (shields 1)], pool: [Qui-Gon Jinn 1R]}
  steps:
    - p1: resolve Qui-Gon Jinn 1R
  expect: {p1: {resources: 1}}

- name: two raise his own die only
  p1: {play: [Qui-Gon Jinn (shields 2), Gun = upgrade die 1RD 2MD 1F 1Sh 1R - (on Qui-Gon Jinn)], pool: [Qui-Gon Jinn 1R, Gun 1R]}
  steps:
    - p1: [resolve Qui-Gon Jinn 2R, resolve Gun 1R]
  expect: {p1: {resources: 3}}

- name: three raise his upgrade's too
  p1: {play: [Qui-Gon Jinn (shields 3), Gun = upgrade die 1RD 2MD 1F 1Sh 1R - (on Qui-Gon Jinn)], pool: [Qui-Gon Jinn 1R, Gun 1R]}
  steps:
    - p1: [resolve Qui-Gon Jinn 2R, resolve Gun 2R]
  expect: {p1: {resources: 4}}

- name: his upgrade's modifier is raised as well as his die
  p1: {play: ["08058 (shields 3)", Aid = upgrade die +1MD +1MD +1MD +1MD +1MD +1MD (on Qui-Gon Jinn)], pool: [Qui-Gon Jinn 1MD, Aid +1MD]}
  steps:
    - p1: [resolve Qui-Gon Jinn 2MD, pick Aid +2MD, pick Pawn2]
  expect: {Pawn2: damage 4}

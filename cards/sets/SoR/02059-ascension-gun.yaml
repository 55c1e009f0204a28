- name: it uses a set-aside battlefield, never the one in use
  source: its clarification
  p1: {play: [A = character, Ascension Gun (on A)], pool: [Ascension Gun Sp], aside: ["Mine = battlefield; claim: gain 1 resource"]}
  p2: {battlefield: "Field = battlefield; claim: gain 5 resources", aside: ["Theirs = battlefield; claim: gain 2 resources"]}
  steps:
    - p1: resolve Ascension Gun Sp
    - offers: [pick Mine, pick Theirs]
    - p1: [pick Theirs, ability Theirs]
  expect:
    p1: {resources: 2, claimed: false}
    battlefield: p2

- name: it moves damage onto a set-aside Main Plaza
  source: FAQ
  p1: {play: [A = character (damage 2), Gun = 02059 (on A)], pool: [Gun Sp], aside: [Main Plaza]}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: [resolve Gun Sp, ability Main Plaza, option 1]
  expect: {A: damage 1, Main Plaza: damage 1}

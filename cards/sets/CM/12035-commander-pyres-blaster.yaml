- name: on Pyre it may take the battlefield
  p1: {play: [Commander Pyre], hand: [Gun = 12035], resources: 2}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: [play Gun, "yes", "no"]
  expect: {battlefield: p1}

- name: on anyone else it does nothing
  p1: {play: [Commander Pyre, Aide = character], hand: [Gun = 12035], resources: 2}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: [play Gun, pick Aide]
  expect: {battlefield: p2, next: p2}

- name: the take-over is no claim, and Pyre answers it
  p1: {play: [Commander Pyre], hand: [Gun = 12035], resources: 2}
  p2: {battlefield: "Field = battlefield; claim: gain 1 resource"}
  steps:
    - p1: [play Gun, "yes", "yes"]
  expect: {battlefield: p1, Pawn2: damage 1, p1: {claimed: false, resources: 0}}

- name: with the reprint on an ally's Pyre, whoever played it takes the battlefield
  alliances: true
  p1: {hand: [Gun = 20141], resources: 2}
  p2: {play: [Pyre = 12020]}
  p3: {battlefield: Field = battlefield}
  p4: {}
  steps:
    - p1: [play Gun, pick Pyre, "yes"]
  expect: {battlefield: p1}

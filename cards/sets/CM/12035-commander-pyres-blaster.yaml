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

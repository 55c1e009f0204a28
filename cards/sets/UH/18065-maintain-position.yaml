- name: giving up the battlefield doubles the shields
  p1: {play: [Major = red character, Monk = blue character], hand: [Maintain Position], discard: [18064], resources: 1, battlefield: Field = battlefield}
  steps:
    - p1: [play Maintain Position, pick Major, pick Monk, "yes", pick Major, done]
  expect: {Major: shields 2, Monk: shields 1, battlefield: p2}

- name: without the other event there is no offer
  p1: {play: [Major = red character], hand: [Maintain Position], resources: 1, battlefield: Field = battlefield}
  steps:
    - p1: [play Maintain Position, pick Major]
  expect: {Major: shields 1, next: p2}

- name: nor without the battlefield
  p1: {play: [Major = red character], hand: [Maintain Position], discard: [18064], resources: 1}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: [play Maintain Position, pick Major]
  expect: {Major: shields 1, next: p2}

- name: with three players you choose who gets the battlefield
  p1: {play: [A = character], hand: [Maintain Position], discard: [Hold The Line], resources: 1, battlefield: Hill = battlefield}
  p2: {}
  p3: {}
  steps:
    - p1: [play Maintain Position, pick A, "yes", pick p3, pick A]
  expect: {A: shields 2, battlefield: p3}

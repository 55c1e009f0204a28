- name: a trooper takes the battlefield
  p1: {play: [A = character trooper], hand: [Seize = 11129]}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: play Seize
  expect: {battlefield: p1, next: p1 extra}

- name: without a trooper it stays
  p1: {hand: [Seize = 11129]}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: play Seize
  expect: {battlefield: p2}

- name: a trooper support takes it even after a claim
  p1: {play: [A = character, Squad = support trooper], hand: [It = 11129]}
  p2: {battlefield: Field = battlefield, claimed: true}
  steps:
    - p1: play It
  expect: {battlefield: p1, next: p1 extra, p1: {claimed: false}}

- name: it gives a shield
  p1: {hand: [On Guard]}
  steps:
    - p1: [play On Guard, option 1, pick Pawn1]
  expect: {Pawn1: shields 1, next: p1 extra}

- name: a resource readies an upgrade
  p1: {play: [A = character (exhausted), Belt = upgrade (exhausted on A)], hand: [On Guard], resources: 1}
  steps:
    - p1: [play On Guard, option 2]
  expect: {Belt: ready, A: exhausted, p1: {resources: 0}}

- name: the reprint readies nothing without a resource
  p1: {play: [Kit = upgrade (exhausted on Pawn1)], hand: [It = 20154]}
  steps:
    - p1: [play It, option 2]
  expect: {Kit: exhausted, next: p1 extra}

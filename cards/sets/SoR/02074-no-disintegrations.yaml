- name: one card
  p1: {hand: [It = 02074], resources: 1, play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    p2: {deck: 9}

- name: three with a copy
  p1: {hand: [It = 02074], resources: 1, discard: [Old = 02074], play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    p2: {deck: 7}

- name: a copy in the opponent's discard pile does not count
  p1: {hand: [No Disintegrations], resources: 1}
  p2: {discard: [No Disintegrations]}
  steps:
    - p1: play No Disintegrations
  expect: {p2: {deck: 9}}

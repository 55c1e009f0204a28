- name: mills the new top
  p1: {play: [A = character], hand: [It = 03094], resources: 5}
  p2: {deck: [E = event, F = event, G = event], play: [B = character]}
  steps:
    - p1: [play It, pick E, pick F, yes]
  expect:
    p2: {deck: 2, discard: 1}

- name: a short deck loses nothing
  p1: {play: [A = character], hand: [It = 03094], resources: 5}
  p2: {deck: [E = event], play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    p2: {deck: [E]}
    next: p2

- name: reorders
  p1: {play: [A = character], hand: [It = 03094], resources: 5}
  p2: {deck: [E = event, F = event, G = event, Z = event], play: [B = character]}
  steps:
    - p1: [play It]
    - offers: [pick E, pick F, pick G]

- name: the cards stay in the order chosen when none is discarded
  p1: {hand: [It = 03094]}
  p2: {deck: [E = event, F = event, G = event, Z = event]}
  steps:
    - p1: [play It, pick E, pick F, no]
  expect: {p1: {sees: [E, F, G]}, p2: {deck: [G, F, E, Z]}}

- name: an opponent with no deck cannot be picked
  p1: {hand: [It = 03094]}
  p2: {deck: [], hand: [H = event]}
  p3: {deck: [E = event]}
  steps:
    - p1: play It
  expect: {p1: {sees: [E]}, next: p2}

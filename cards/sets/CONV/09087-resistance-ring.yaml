- name: it mills a deck
  p1: {hand: [It = 09087], resources: 1}
  steps:
    - p1: [play It, pick p2]
  expect:
    p2: {deck: 9, discard: 1}

- name: their red event is paid for and set aside
  p1: {play: [A = character, It = 09087 (on A)], pool: [It Sp], resources: 1}
  p2: {pool: [2MD], discard: [X = red event cost 1, Y = blue event cost 0]}
  steps:
    - p1: resolve It Sp
  expect:
    p1: {resources: 0}
    p2: {aside: [X], discard: [Y]}

- name: an empty deck cannot be chosen
  p1: {hand: [It = 09087], resources: 1}
  p2: {deck: [], hand: [Filler]}
  steps:
    - p1: play It
  expect: {p1: {deck: 9}}

- name: a red event that you can pay for is played from your own pile
  p1: {play: [A = character, It = 09087 (on A)], pool: [It Sp], resources: 1, discard: ["X = red event cost 1; play: gain 3 resources", Y = red event cost 2, Z = blue event cost 0]}
  steps:
    - p1: resolve It Sp
  expect: {X: in aside, p1: {resources: 3}}

- name: an event that returns itself to the hand is set aside all the same
  p1: {play: [A = character, It = 09087 (on A)], battlefield: Field = battlefield, pool: [It Sp], discard: [Order = 08126], resources: 1}
  steps:
    - p1: resolve It Sp
  expect: {Order: in aside}

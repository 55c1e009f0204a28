- name: a red discard die takes two more cards, and one is drawn
  p1: {hand: [Commando Raid], resources: 1, pool: [red 1Dc, red 2Dc, blue 3Dc, red 1Dr, red +1Dc]}
  p2: {hand: [4x Filler]}
  steps:
    - p1: play Commando Raid
    - offers: [resolve 1Dc, resolve 2Dc]
    - p1: resolve 1Dc
  expect:
    p2: {hand: 1}
    p1: {hand: 1}

- name: no die, no card
  p1: {hand: [Commando Raid], resources: 1, pool: [blue 1Dc]}
  steps:
    - p1: play Commando Raid
  expect:
    p1: {hand: 0, pool: [1Dc]}

- name: a die whose cost cannot be paid draws nothing
  p1: {hand: [01103], resources: 1, pool: [red 2Dc1, blue 1Dc, red +1Dc]}
  p2: {hand: [3x Filler]}
  steps:
    - p1: play Commando Raid
  expect: {p1: {hand: 0, pool: 3}, p2: {hand: 3}}

- name: a short hand still earns the card
  p1: {hand: [01103], resources: 1, pool: [red 1Dc]}
  p2: {hand: [Filler]}
  steps:
    - p1: play Commando Raid
  expect: {p1: {hand: 1, pool: 0}, p2: {hand: 0}}

- name: the reprint draws nothing without a red discard die
  p1: {hand: [It = 17032], resources: 1, pool: [blue 1Dc]}
  p2: {hand: [Filler]}
  steps:
    - p1: play It
  expect: {p1: {hand: 0, pool: 1}, p2: {hand: 1}}

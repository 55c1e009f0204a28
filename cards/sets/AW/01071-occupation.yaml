- name: with the battlefield it empties the opponent's purse
  p1: {hand: [Occupation], resources: 3, battlefield: Echo Base}
  p2: {resources: 4}
  steps:
    - p1: play Occupation
  expect:
    p1: {resources: 1}
    p2: {resources: 0}

- name: without the battlefield it cannot be played
  p1: {hand: [Occupation], resources: 3}
  p2: {battlefield: Echo Base}
  turn: p1
  steps:
    - has: [pass]
    - lacks: [play Occupation]

- name: an opponent with no resources cannot be chosen over one with some
  source: Rules Reference, part 7, resolving as much as possible
  p1: {battlefield: Field = battlefield, hand: [Occupation], resources: 2}
  p2: {}
  p3: {resources: 3}
  steps:
    - p1: play Occupation
  expect: {p3: {resources: 0}, next: p2}

- name: one opponent of two loses everything, and nobody gains it
  p1: {hand: [It = 01071], resources: 3, battlefield: Starship Graveyard}
  p2: {resources: 2}
  p3: {resources: 5}
  steps:
    - p1: [play It, pick p3]
  expect: {p1: {resources: 1}, p2: {resources: 2}, p3: {resources: 0}}

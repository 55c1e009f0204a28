- name: rerolling with a detected card pays him
  p1: {play: [It = 14041]}
  p2: {hand: [A = event], pool: [1R]}
  steps:
    - p1: [activate It]
    - p2: [reroll with A]
    - p1: ["yes"]
  expect: {p1: {resources: 1}}

- name: a random discard does not
  p1: {play: [It = 14041], pool: [1Dc]}
  p2: {hand: [A = event (detected)]}
  steps:
    - p1: [resolve 1Dc]
  expect: {p1: {resources: 0}, next: p2}

- name: nor does a hidden card
  p1: {play: [It = 14041]}
  p2: {hand: [A = event], pool: [1R]}
  turn: p2
  steps:
    - p2: [reroll with A]
  expect: {next: p1}

- name: he gives his life to exhaust a card
  p1: {play: [It = 14041, A = character]}
  p2: {play: [Foe = character, Tank = support, Kit = upgrade (on Foe)]}
  steps:
    - p1: [use It]
    - offers: [pick A, pick Foe, pick Tank]
    - p1: [pick Tank]
  expect: {It: defeated, Tank: exhausted}

- name: a detected card discarded in the upkeep is no longer detected
  p1: {play: [It = 14041]}
  p2: {hand: [A = event]}
  steps:
    - p1: activate It
    - p2: pass
    - p1: pass
    - p2: pick A
  expect: {p1: {resources: 2}, round: 2}

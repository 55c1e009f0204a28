- name: a stolen card costs one less
  p1: {play: ["A = character; action: play one of opponent.discard", It = 15084], resources: 1}
  p2: {discard: [Tank = support cost 2]}
  steps:
    - p1: [use A]
  expect: {Tank: in play, It: exhausted, p1: {resources: 0}}

- name: your own card does not
  p1: {play: [A = character, It = 15084], hand: [Tank = support cost 2], resources: 2}
  steps:
    - p1: [play Tank]
  expect: {It: ready, p1: {resources: 0}}

- name: it adds to the discount of the card that borrows an event
  p1: {play: [Hag = character witch, 15084], hand: [21009], resources: 2}
  p2: {discard: ["Loot = event cost 3; play: gain 5 resources"]}
  steps:
    - p1: play Magical Ichor
  expect: {Tactical Superiority: exhausted, p1: {resources: 5}, p2: {discard: [Loot]}}

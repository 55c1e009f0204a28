- name: after a card's reroll two cards resolve it for one more
  turn: p2
  luck: [1R]
  p1: {play: [Nightbrother], pool: [Nightbrother -]}
  p2: {hand: ["X = event cost 0; play: reroll dice"]}
  steps:
    - p2: play X
    - p1: yes
  expect:
    p1: {resources: 2, deck: 8}

- name: the reroll action does not count
  luck: [1R]
  p1: {play: [Nightbrother], pool: [Nightbrother -], hand: [Filler]}
  steps:
    - p1: reroll with Filler
  expect:
    p1: {pool: [Nightbrother 1R]}
    next: p2

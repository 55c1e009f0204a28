- name: mills by the coin
  p1: {play: [A = character], hand: [It = 03080], resources: 5}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
    - p1: [number 3]
  expect:
    p1: {resources: 2}
    p2: {deck: 7}

- name: an opponent with no deck is not the one, and a short deck loses what it has
  p1: {hand: [Buy Out], resources: 4}
  p2: {deck: [], hand: [Filler]}
  p3: {deck: [2x Filler], hand: [Filler]}
  steps:
    - p1: [play Buy Out, number 3]
  expect: {p1: {resources: 1}, p3: {deck: 0, discard: 2}}

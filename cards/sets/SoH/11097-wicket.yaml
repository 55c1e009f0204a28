- name: a trap comes from hand or discard pile
  p1: {play: [A = character, It = 11097], hand: [T = downgrade trap cost 1, N = downgrade cost 0], discard: [U = downgrade trap cost 1], resources: 1}
  p2: {play: [B = character]}
  steps:
    - p1: [activate It, "yes"]
    - offers: [pick T, pick U]
    - p1: [pick U]
  expect:
    U: on B
    p1: {resources: 0}

- name: a trap is paid for, and an opponent's discarded one is out of reach
  p1: {play: [It = 11097], discard: [Net = support trap cost 1, Pit = support trap cost 3], resources: 2}
  p2: {discard: [Snare = support trap cost 0]}
  steps:
    - p1: [activate It, "yes"]
  expect: {Net: in play, Pit: in discard, Snare: in discard, p1: {resources: 1}}

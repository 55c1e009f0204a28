- name: ends the phase and swaps battlefields, under the same control and unclaimed
  source: Card clarifications, Hyperspace Jump
  p1: {hand: [Hyperspace Jump], resources: 3, aside: [Command Center]}
  p2: {battlefield: Echo Base}
  steps:
    - p1: [play Hyperspace Jump, yes]
  expect:
    round: 2
    battlefield: p2
    p1: {aside: [Hyperspace Jump], discard: []}
    p2: {play: [Pawn2, Command Center], aside: [Echo Base], discard: []}

- name: the battlefield may stay
  p1: {hand: [Hyperspace Jump], resources: 3, battlefield: Echo Base}
  p2: {aside: [Command Center]}
  steps:
    - p1: [play Hyperspace Jump, no]
  expect:
    round: 2
    p1: {play: [Pawn1, Echo Base], aside: [Hyperspace Jump]}

- name: with several unused battlefields its player picks one
  p1: {hand: [Hyperspace Jump], resources: 3, aside: [Command Center]}
  p2: {battlefield: Echo Base}
  p3: {aside: [Frozen Wastes]}
  steps:
    - p1: [play Hyperspace Jump, yes]
    - offers: [pick Command Center, pick Frozen Wastes]
    - p1: pick Frozen Wastes
  expect: {round: 2, battlefield: p2, p2: {play: [Pawn2, Frozen Wastes]}}

- name: a card from hand for each point of cost discards a support
  p1: {hand: [Sabotage, A = event, B = event], resources: 1}
  p2: {play: [P = character, Cart = support cost 2, Sign = support cost 0, Tank = support cost 3]}
  steps:
    - p1: play Sabotage
    - offers: [pick Cart, pick Sign]
    - p1: pick Cart
  expect:
    Cart: in discard
    p1: {hand: []}

- name: a free support takes no cards
  p1: {hand: [Sabotage, A = event], resources: 1}
  p2: {play: [P = character, Sign = support cost 0]}
  steps:
    - p1: play Sabotage
  expect:
    Sign: in discard
    p1: {hand: [A]}

- name: a free support goes with no card in hand, and a dear one is safe
  p1: {hand: [Bomb = 02147], resources: 1}
  p2: {play: [B = character, Hut = support cost 0, Jet = support cost 1]}
  steps:
    - p1: play Bomb
  expect: {Hut: in discard, Jet: in play}

- name: a support that costs nothing needs no card
  p1: {hand: [It = 02147], resources: 1}
  p2: {play: [B = character, S = support cost 0, T = support cost 1]}
  steps:
    - p1: play It
  expect: {S: in discard, T: in play}

- name: a support that cannot be discarded is no choice
  source: Rules Reference, part 7, resolving as much as possible
  p1: {hand: [It = 02147, 2x Filler], resources: 1}
  p2: {play: [P = character, Aldhani Outpost, Cart = support cost 1, Crate = support cost 0]}
  steps:
    - p1: play It
    - offers: [pick Cart, pick Crate]

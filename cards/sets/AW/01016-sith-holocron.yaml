- name: it swaps for a blue ability, whatever the host, and a resource rolls the new die
  p1: {play: [Hero = character, Sith Holocron (on Hero)], pool: [Sith Holocron Sp], resources: 1, hand: [Lore = blue upgrade ability cost 4 die 1MD 2RD 1F 1Sh 1R -; only blue, Trick = blue upgrade ability, Blade = blue upgrade weapon, Drill = red upgrade ability]}
  luck: [Lore 2RD]
  steps:
    - p1: resolve Sith Holocron Sp
    - offers: [pick Lore, pick Trick]
    - p1: [pick Lore, yes]
  expect:
    Lore: on Hero
    Sith Holocron: in hand
    p1: {resources: 0, pool: [Lore 2RD]}

- name: the roll is optional, and the swap is not a play
  p1: {play: [Rey, Sith Holocron (on Rey)], pool: [Sith Holocron Sp], resources: 1, hand: [Lore = blue upgrade ability die 1MD 2RD 1F 1Sh 1R -]}
  steps:
    - p1: [resolve Sith Holocron Sp, no]
  expect:
    Lore: on Rey
    p1: {resources: 1, pool: []}
    next: p2

- name: with nothing to swap for it stays
  p1: {play: [Hero = character, Sith Holocron (on Hero)], pool: [Sith Holocron Sp], resources: 1}
  steps:
    - p1: resolve Sith Holocron Sp
  expect:
    Sith Holocron: on Hero
    next: p2

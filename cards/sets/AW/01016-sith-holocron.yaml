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

- name: at the upgrade limit the swap discards nothing, and an opposing or gray ability is no match
  p1: {play: [Host = red character, 01016 (on Host), A = upgrade (on Host), B = upgrade (on Host)], pool: [Sith Holocron Sp], hand: [Power = blue upgrade ability cost 3, Dull = gray upgrade ability, Blade = blue upgrade weapon], resources: 1}
  p2: {hand: [Theirs = blue upgrade ability]}
  steps:
    - p1: [resolve Sith Holocron Sp, "no"]
  expect:
    Power: on Host
    A: on Host
    B: on Host
    p1: {hand: [Dull, Blade, Sith Holocron], resources: 1}
    next: p2

- name: you choose what the opponent activates
  p1: {hand: [Lure], resources: 1}
  p2: {play: [A = character, Jet = support die 1R - - - - -]}
  steps:
    - p1: play Lure
    - offers: [pick A, pick Jet]
    - p1: pick Jet
  expect:
    Jet: exhausted
    p2: {pool: 1}
    next: p1 extra

- name: your extra action comes ahead of one that the activation gives
  source: the FAQ
  p1: {hand: [Lure], resources: 1}
  p2: {play: [Sabine = 03040], discard: ["Gun = upgrade weapon cost 0; Ambush"]}
  steps:
    - p1: play Lure
    - p2: yes
    - expect: {next: p1 extra}
    - p1: activate Pawn1
  expect:
    next: p2 extra

- name: the opponent is the one who activates, so their own trigger works
  p1: {hand: [Lure], resources: 1}
  p2: {play: [A = character, Count Dooku's Solar Sailer]}
  steps:
    - p1: [play Lure, pick Count Dooku's Solar Sailer]
    - p2: yes
  expect: {p2: {hand: 1, pool: 1}, next: p1 extra}

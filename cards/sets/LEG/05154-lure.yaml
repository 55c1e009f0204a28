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

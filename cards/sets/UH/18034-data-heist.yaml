- name: its victim's defeat plays one of four opposing cards, spotting their side
  p1: {play: [Spy = character spy], hand: [Data Heist], pool: [1RD]}
  p2:
    play: [V = character (damage 9), W = red character]
    deck: [A = support cost 4, "B = event cost 2; needs spot red character; play: gain 3 resources", "C = event; needs spot blue character", D = support cost 1, E = support]
  steps:
    - p1: [play Data Heist, pick V]
    - p2: pass
    - p1: [resolve 1RD, pick V, "yes"]
    - offers: [pick A, pick B, pick D]
    - p1: pick B
  expect: {p1: {resources: 3, sees: [A, C, D]}, p2: {deck: [A, C, D, E], discard: [B]}}

- name: it needs a spy or a bounty hunter
  p1: {hand: [Data Heist]}
  steps:
    - lacks: [play Data Heist]

- name: a stolen upgrade goes on your character, from a deck of under four cards
  p1: {play: [Spy = character spy, Data Heist (on V)], pool: [1RD]}
  p2: {play: [V = character (damage 9), W = red character], deck: [Gun = upgrade weapon cost 3]}
  steps:
    - p1: [resolve 1RD, pick V, "yes"]
  expect: {Gun: controller p1 on Spy, p2: {deck: 0}}

- name: one of the top five is taken
  p1: {deck: [A = event, B = event, C = event, D = event, E = event, F = event], hand: [Investigate], resources: 1}
  steps:
    - p1: play Investigate
    - offers: [pick A, pick B, pick C, pick D, pick E]
    - p1: pick B
    - offers: [pick A, pick C, pick D, pick E]
    - p1: [pick E, pick D, pick C]
  expect:
    p1: {hand: [B], deck: 5}

- name: a short deck still gives a card, which the opponent does not see
  p1: {hand: [Investigate], resources: 1, deck: [Gun = upgrade, Hut = support]}
  steps:
    - p1: play Investigate
    - offers: [pick Gun, pick Hut]
    - p1: pick Hut
  expect: {p1: {hand: [Hut], deck: [Gun]}, p2: {sees: []}}

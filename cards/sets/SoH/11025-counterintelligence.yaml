- name: an event goes from their hand to their deck
  p1: {hand: [Counterintelligence], resources: 0, play: [A = leader character]}
  p2: {hand: [B = event, C = event, Gun = upgrade], deck: [Top = event]}
  steps:
    - p1: play Counterintelligence
    - offers: [pick B, pick C]
    - p1: pick C
  expect: {p2: {hand: [B, Gun], deck: [C, Top]}, p1: {sees: [B, C, Gun]}}

- name: it needs a leader
  p1: {hand: [Counterintelligence], resources: 0}
  p2: {hand: [B = event]}
  steps:
    - p1: play Counterintelligence
  expect: {p2: {hand: [B]}, p1: {sees: []}}

- name: a hand with no event is still seen
  p1: {play: [Boss = character leader], hand: [Counterintelligence]}
  p2: {hand: [Hut = support cost 1]}
  steps:
    - p1: play Counterintelligence
  expect: {p1: {sees: [Hut]}, p2: {hand: 1, deck: 10}}

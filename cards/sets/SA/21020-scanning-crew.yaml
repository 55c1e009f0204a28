- name: one copy of the named card leaves the deck
  p1: {hand: [Scanning Crew], resources: 1}
  p2: {deck: [2x Gem = event, Junk = event]}
  steps:
    - p1: [play Scanning Crew, name Gem, pick Gem]
  expect: {p2: {aside: 1, deck: 2}}

- name: the search need not find the card
  p1: {hand: [21020], resources: 1}
  p2: {deck: [Dodge, Take Cover]}
  steps:
    - p1: [play Scanning Crew, name Dodge, done]
  expect: {p2: {deck: 2, aside: []}}

- name: an opponent with no deck cannot be picked while another has one
  p1: {hand: [21020], resources: 1}
  p2: {deck: [], hand: [Take Cover]}
  p3: {deck: [Dodge]}
  steps:
    - p1: [play Scanning Crew, name Dodge, pick Dodge]
  expect: {p3: {aside: [Dodge]}}

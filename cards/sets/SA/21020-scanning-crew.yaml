- name: one copy of the named card leaves the deck
  p1: {hand: [Scanning Crew], resources: 1}
  p2: {deck: [2x Gem = event, Junk = event]}
  steps:
    - p1: [play Scanning Crew, name Gem, pick Gem]
  expect: {p2: {aside: 1, deck: 2}}

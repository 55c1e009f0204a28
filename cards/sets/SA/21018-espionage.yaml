- name: a die matching a cost in the hand is removed
  p1: {hand: [Espionage], resources: 1}
  p2: {hand: [Junk = event, Gem = event cost 2], pool: [1MD, 2MD, 3MD, "-"]}
  steps:
    - p1: [play Espionage, "yes"]
    - offers: [pick 2MD, pick -]
    - p1: pick 2MD
  expect: {p1: {sees: [Junk, Gem]}, p2: {pool: 3}}

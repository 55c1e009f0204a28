- name: a die matching a cost in the hand is removed
  p1: {hand: [Espionage], resources: 1}
  p2: {hand: [Junk = event, Gem = event cost 2], pool: [1MD, 2MD, 3MD, "-"]}
  steps:
    - p1: [play Espionage, "yes"]
    - offers: [pick 2MD, pick -]
    - p1: pick 2MD
  expect: {p1: {sees: [Junk, Gem]}, p2: {pool: 3}}

- name: each cost counts alone, zero included, and in any pool
  p1: {hand: [Espionage], resources: 1, pool: [1R]}
  p2: {hand: [A = event cost 0, B = event cost 1, C = event cost 2], pool: [Sp, +2RD, 3MD]}
  steps:
    - p1: [play Espionage, yes]
    - offers: [pick 1R, pick Sp, pick +2RD]

- name: an empty hand matches no blank
  p1: {hand: [Espionage], resources: 1}
  p2: {pool: ["-"]}
  steps:
    - p1: play Espionage
  expect: {p2: {pool: 1}, next: p2}

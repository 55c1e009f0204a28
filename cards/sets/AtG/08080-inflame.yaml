- name: their die turns to damage
  p1: {pool: [3R], hand: [Inflame]}
  p2: {pool: [2R]}
  steps:
    - p1: [play Inflame]
    - offers: [side 1MD, side 1RD]
    - p1: [side 1MD]
  expect: {p2: {pool: [1MD]}, next: p1 extra}

- name: a damage die must turn to another damage side, modifiers included
  p1: {hand: ["08080"], pool: [1R]}
  p2: {play: [B = character die 1MD +2RD 3ID 1R - -], pool: [B 1MD]}
  steps:
    - p1: play Inflame
    - offers: [side +2RD, side 3ID]

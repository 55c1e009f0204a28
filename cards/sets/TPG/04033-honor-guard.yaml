- name: it is spent to remove damage
  p1: {play: [Honor Guard]}
  p2: {pool: [2R, 2ID]}
  steps:
    - p1: [use Honor Guard]
  expect: {p2: {pool: [2R]}, Honor Guard: in discard}

- name: a queued use does nothing once the support has left play
  p1: {play: [A = blue character, Knife = 24066 (on A), It = 04033], pool: [Knife 1R]}
  p2: {play: ["Gust = support; after any die is resolved: return opponents.supports to hand"], pool: [2RD]}
  steps:
    - p1: [resolve Knife 1R, pick p1, "yes"]
  expect: {It: in hand, p2: {pool: [2RD]}}

- name: either player's ranged or melee die, modifiers included
  p1: {play: [It = 04033], pool: [1MD]}
  p2: {pool: [+2RD, 1R]}
  steps:
    - p1: use It
    - offers: [pick 1MD, pick +2RD]

- name: the card's cost caps the die
  p1: {hand: [It = 02065], resources: 1, deck: [E = event cost 2], play: [A = character]}
  p2: {pool: [2RD, 3MD, Sp, 1R], play: [B = character]}
  steps:
    - p1: [play It]
    - offers: [pick 2RD, pick 1R]
    - p1: [pick 2RD]
  expect:
    E: in discard
    p2: {pool: 3}
    next: p1 extra

- name: an empty deck removes nothing
  p1: {hand: [It = 02065], resources: 1, deck: [], play: [A = character]}
  p2: {pool: ["-"], play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    p2: {pool: 1}

- name: a free card reaches blanks in any pool, but no special
  p1: {hand: [Traitor!], resources: 1, deck: [Trick = event cost 0], pool: [Mine = -]}
  p2: {pool: [Theirs = -, Sp, 1RD]}
  steps:
    - p1: play Traitor!
    - offers: [pick Mine -, pick Theirs -]
    - p1: pick Theirs -
  expect: {next: p1 extra}

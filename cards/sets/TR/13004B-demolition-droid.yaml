- name: alone it deals one and flips back
  p1: {play: [Plot = 13004B], hand: [Trick = event cost 0, Hut = support cost 1], resources: 1}
  steps:
    - p1: use Plot
  expect: {Plot: titled Sweeper Droid Infiltration, Hut: in play, Pawn2: damage 1, p1: {resources: 0}}

- name: two bombs may go off together for four more
  p1: {play: [Plot = 13004B, Twin = plot bomb], hand: [Hut = support cost 0]}
  steps:
    - p1: [use Plot, "yes"]
  expect: {Plot: in aside, Twin: in aside, Pawn2: damage 5}

- name: declining flips it
  p1: {play: [Plot = 13004B, Twin = plot bomb], hand: [Hut = support cost 0]}
  steps:
    - p1: [use Plot, "no"]
  expect: {Plot: in play not bomb, Twin: in play, Pawn2: damage 1}

- name: an opponent's bomb counts and is set aside too
  p1: {play: [Plot = 13004B], hand: [Hut = support cost 0]}
  p2: {play: [Twin = plot bomb]}
  steps:
    - p1: [use Plot, "yes"]
  expect: {Plot: in aside, Twin: in aside, Pawn2: damage 5}

- name: the four can go to another opponent than the one
  p1: {play: [Plot = 13004B, Twin = plot bomb], hand: [Hut = support cost 0]}
  p3: {}
  steps:
    - p1: [use Plot, pick p2, "yes", pick p3]
  expect: {Pawn2: damage 1, Pawn3: damage 4}

- name: in Alliances, the four cannot go to an opponent with no characters left
  alliances: true
  p1: {play: [A = character, Plot = 13004B, Twin = plot bomb], hand: [Hut = support cost 0], pool: [1MD]}
  p3: {play: [C = character (damage 9)]}
  steps:
    - p1: [resolve 1MD, pick C]
    - p3: pass
    - p2: pass
    - p4: pass
    - p1: [use Plot, "yes"]
  expect: {Pawn4: damage 5}

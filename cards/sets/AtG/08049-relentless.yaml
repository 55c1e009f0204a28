- name: an opponent cannot heal, and you can
  turn: p2
  p1: {play: [Mine = character (damage 3), 08049], hand: ["Rest = event cost 0; play: heal 1 from characters"]}
  p2: {play: [Theirs = character (damage 3)], hand: ["Cure = event cost 0; play: heal 2 from characters"]}
  steps:
    - p2: play Cure
    - p1: play Rest
  expect: {Mine: damage 2, Theirs: damage 2}

- name: it lasts for one action phase
  p1: {play: [Pawn = character, It = 08049], pool: [1R]}
  p2: {pool: [1R]}
  steps:
    - p1: pass
    - p2: pass
  expect: {It: in discard}

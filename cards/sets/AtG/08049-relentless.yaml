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

- name: an opponent cannot heal your characters either, but can move damage
  turn: p2
  p1: {play: [A = character (damage 3), Relentless]}
  p2:
    play: [B = character (damage 2)]
    hand: ["X = event cost 0; play: heal 1 from opponent.characters", "Y = event cost 0; play: move 1 damage from you.characters to opponent.characters"]
  steps:
    - p2: play X
    - expect: {A: damage 3}
    - p1: pass
    - p2: play Y
  expect: {A: damage 4, B: damage 1}

- name: returned to the hand before its ability resolves, it stays there
  p1: {play: [Relentless, "S = support; after the action phase ends: return you.supports yellow to hand"]}
  steps:
    - p1: pass
    - p2: pass
    - p1: ability S
    - expect: {Relentless: in hand}
    - has: [done]

- name: even its controller suffers without the battlefield
  p1: {play: [A = character, Territory = 11032]}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: pass
    - p2: pass
  expect: {A: damage 2, Pawn2: damage 0}

- name: nobody is spared while an eliminated player's battlefield is unclaimed
  turn: p2
  script: |
    card X1 "Upheaval"
      event cost 0
      Ambush
      play:
        defeat characters villain
        switch the battlefield with you.aside battlefield
  p1: {play: [Foe = villain character], battlefield: Old = battlefield}
  p2: {play: [A = character, Territory = 11032], hand: [Upheaval], aside: [New = battlefield]}
  p3: {}
  steps:
    - p2: [play Upheaval, pass]
    - p3: pass
    - p2: pass
  expect: {A: damage 2, Pawn3: damage 2}

- name: both opponents suffer when you hold the battlefield
  p1: {battlefield: Field = battlefield, play: [A = character, Hostile Territory]}
  p2: {play: [B = character]}
  p3: {play: [C = character (shields 1)]}
  steps:
    - p1: pass
    - p2: pass
    - p3: pass
  expect: {A: damage 0, B: damage 2, C: damage 1}

- name: its controller's elimination does not spare the others
  p1: {play: [A = character (damage 9), Hostile Territory]}
  p2: {play: [B = character]}
  p3: {play: [C = character], battlefield: Field = battlefield}
  steps:
    - p1: pass
    - p2: pass
    - p3: pass
  expect: {B: damage 2, p1: {eliminated: true}}

- name: refusing draws one card fewer
  p1: {play: [Nute Gunray]}
  steps:
    - p1: pass
    - p2: [pass, no]
  expect:
    p1: {hand: 5}
    p2: {hand: 4}
    round: 2

- name: one damage keeps the hand size
  p1: {play: [Nute Gunray]}
  steps:
    - p1: pass
    - p2: [pass, yes]
  expect:
    Pawn2: damage 1
    p2: {hand: 5}

- name: elite, he asks for two
  p1: {play: [Nute Gunray (elite)]}
  steps:
    - p1: pass
    - p2: [pass, yes]
  expect:
    Pawn2: damage 2
    p2: {hand: 5}

- name: each opponent decides alone, and a shield may take the damage
  p1: {play: [Nute = 22017]}
  p2: {play: [A = character (shields 1)]}
  p3: {}
  steps:
    - p1: pass
    - p2: pass
    - p3: pass
    - p2: "yes"
    - p3: "no"
  expect: {A: damage 0 shields 0, p1: {hand: 5}, p2: {hand: 5}, p3: {hand: 4}}

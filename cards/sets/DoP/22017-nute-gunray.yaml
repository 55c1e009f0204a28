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

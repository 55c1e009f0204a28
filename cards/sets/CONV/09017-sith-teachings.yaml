- name: it needs a Sith
  p1: {hand: [Sith Teachings], resources: 2}
  p2: {play: [B = sith character]}
  steps:
    - lacks: [play Sith Teachings]

- name: it removes a blank, which doubles the special
  p1: {hand: [Sith Teachings], resources: 2, play: [A = sith character]}
  p2: {pool: ["-", 1R]}
  luck: [Sp]
  steps:
    - p1: [play Sith Teachings, yes]
    - p2: pass
    - p1: activate A
    - p2: pass
    - p1: [resolve Sith Teachings Sp, pick Pawn2]
  expect: {Pawn2: damage 2, p2: {pool: [1R]}}

- name: removing your own die does not
  p1: {hand: [Sith Teachings], resources: 2, play: [A = sith character], pool: ["-"]}
  luck: [Sp]
  steps:
    - p1: [play Sith Teachings, yes]
    - p2: pass
    - p1: activate A
    - p2: pass
    - p1: [resolve Sith Teachings Sp, pick Pawn2]
  expect: {Pawn2: damage 1}

- name: a removal before it was played counts
  p1: {play: [A = sith character], hand: [Sith Teachings, "Sweep = event cost 0; play: remove dice"], resources: 2}
  p2: {pool: [1R]}
  luck: [Sp]
  steps:
    - p1: play Sweep
    - p2: pass
    - p1: play Sith Teachings
    - p2: pass
    - p1: activate A
    - p2: pass
    - p1: [resolve Sith Teachings Sp, pick Pawn2]
  expect: {Pawn2: damage 2}

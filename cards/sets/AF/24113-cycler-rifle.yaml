- name: it fires only once another die has exhausted it
  p1: {play: [Cycler Rifle (on Pawn1)], pool: [Cycler Rifle 3RD, 1R]}
  steps:
    - lacks: [resolve Cycler Rifle 3RD]
    - p1: [use Cycler Rifle, pick 1R]
    - p2: pass
    - p1: [resolve Cycler Rifle 3RD, pick Pawn2]
  expect: {Pawn2: damage 3, Cycler Rifle: exhausted}

- name: its modifier cannot be added while it is ready
  p1: {play: [A = character, Cycler Rifle (on A)], pool: [1RD, Cycler Rifle +4RD1], resources: 1}
  steps:
    - p1: [resolve 1RD, pick Pawn2]
  expect: {Pawn2: damage 1, next: p2}

- name: an opponent can resolve it while it is ready
  p1: {play: [A = character, Cycler Rifle (on A)], pool: [Cycler Rifle 3RD]}
  p2: {hand: [Anger], pool: ["-", "-"]}
  turn: p2
  steps:
    - p2: [play Anger, pick A]
  expect: {A: damage 3}

- name: its rider follows
  p1: {play: [Tauntaun, Hero = character die 1MD 2RD 3ID 1Sh 1R -]}
  steps:
    - p1: [activate Tauntaun, yes]
  expect: {Hero: exhausted}

- name: a one heals
  p1: {play: [Tauntaun, Hero = character (damage 2)], pool: [Tauntaun 1R]}
  steps:
    - p1: [resolve Tauntaun 1R, yes, pick Hero]
  expect: {Hero: damage 1}

- name: a two does not
  p1: {play: [Tauntaun], pool: [Tauntaun 2Sh]}
  steps:
    - p1: [resolve Tauntaun 2Sh, pick Pawn1]
  expect: {next: p2}

- name: resolved as a special, it has a value of 0
  source: Clarifications, C-3PO
  p1: {play: [Rider = red character (damage 1), Tauntaun, Droid = 02030], pool: [Tauntaun 1R, Droid -]}
  steps:
    - p1: [use Droid, name special]
  expect: {Rider: damage 1, next: p2}

- name: its one heals though a modifier joins it
  p1: {play: [A = character (damage 2), Tauntaun = 25022], pool: [Tauntaun 1MD, +2MD]}
  steps:
    - p1: [resolve Tauntaun 1MD, pick +2MD, pick Pawn2, "yes", pick A]
  expect: {A: damage 1, Pawn2: damage 3}

- name: rerolled in place of leaving, it counts for the side that was resolved
  p1: {play: [A = character (damage 1), Tauntaun = 25022, "Tool = support; action: resolve one of you.pool rerolling it"], pool: [Tauntaun 1R]}
  luck: [2Sh]
  steps:
    - p1: [use Tool, "yes", pick A]
  expect: {A: damage 0}

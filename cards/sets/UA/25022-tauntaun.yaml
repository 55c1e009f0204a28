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

- name: only your partisans are tougher
  p1: {play: [Insurgent Group, Saw = character partisan, Ace = character]}
  p2: {play: [Foe = character partisan]}
  steps:
    - p1: activate Ace
  expect:
    Saw: health 11
    Ace: health 10
    Foe: health 10

- name: a partisan support that soaks damage still goes at three
  turn: p2
  p1: {play: [Insurgent Group, Saw = character partisan, Recruit = 18082 (damage 2)]}
  p2: {pool: [1ID]}
  steps:
    - p2: resolve 1ID
    - p1: 0 to Saw
  expect:
    Recruit: in discard

- name: a partisan survives its printed health, and falls one later
  turn: p2
  p1: {play: [Rebel = character partisan (damage 9), Mate = character, Insurgent Group]}
  p2: {pool: [1RD, 1MD]}
  steps:
    - p2: [resolve 1RD, pick Rebel]
    - expect: {Rebel: damage 10}
    - p1: pass
    - p2: [resolve 1MD, pick Rebel]
  expect: {Rebel: defeated}

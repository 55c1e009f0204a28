- name: only your partisans are tougher
  p1: {play: [Insurgent Group, Saw = character partisan, Ace = character]}
  p2: {play: [Foe = character partisan]}
  steps:
    - p1: activate Ace
  expect:
    Saw: health 11
    Ace: health 10
    Foe: health 10

- name: a common Red title is passed on
  p1: {play: [Leadership = 23097, A = character (damage 9), B = character, Rank = red upgrade title (on A), Crown = unique red upgrade title (on A), Push = blue upgrade ability (on A)]}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick A]
    - p1: "yes"
  expect: {Rank: on B, Crown: in discard, Leadership: exhausted}

- name: a red ability moves too, but no opposing downgrade
  p1: {play: [It = 23097, A = character (damage 9), B = character, Drill = red upgrade ability (on A)]}
  p2: {play: [Hex = red downgrade title (on A)], pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick A]
    - p1: "yes"
  expect: {Drill: on B, Hex: in discard}

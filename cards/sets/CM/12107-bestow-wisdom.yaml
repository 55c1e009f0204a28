- name: two abilities pass to the apprentice
  p1: {play: [A = character sith, B = character apprentice, C = character, U = blue upgrade ability (on A), V = blue upgrade ability (on A), W = red upgrade ability (on A)], hand: [Wisdom = 12107], resources: 1}
  steps:
    - p1: play Wisdom
    - offers: [done, pick U, pick V]
    - p1: [pick U, pick V]
  expect: {U: on B, V: on B, W: on A}

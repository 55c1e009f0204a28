- name: a red leader dies to ready a Sith
  p1: {play: [Major = red character unique leader, Cadet = red character leader, Monk = blue character sith (exhausted), Crook = yellow character (exhausted)], hand: [Apology Accepted], resources: 2}
  steps:
    - p1: play Apology Accepted
  expect: {Major: defeated, Monk: ready, Crook: exhausted}

- name: a leader whose defeat is replaced readies nobody
  p1: {play: [A = unique red character leader (damage 6), Second Chance (on A), B = character sith (exhausted)], hand: [Apology Accepted], resources: 2}
  steps:
    - p1: play Apology Accepted
  expect: {A: damage 1, B: exhausted}

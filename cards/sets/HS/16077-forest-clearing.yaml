- name: blue characters are shielded, and another for a resource
  p1: {play: [A = blue character, B = blue character, C = red character], battlefield: Forest Clearing, resources: 1}
  p2: {play: [D = blue character]}
  steps:
    - p1: [claim, ability Forest Clearing, "yes"]
  expect: {A: shields 1, B: shields 1, C: shields 1, D: shields 0, p1: {deck: 9, resources: 0}}

- name: shields go from several characters to several others
  source: Rules Reference, clarification of Moving Rocks
  p1: {hand: [Moving Rocks], resources: 3, play: [A = jedi character, B = character]}
  p2: {play: [C = character (shields 3), D = character (shields 2)]}
  steps:
    - p1: [play Moving Rocks, pick C, pick D, pick C, done, pick C, 2 to A, 1 to B, 0 to A, 1 to B]
  expect: {A: shields 2, B: shields 2, C: shields 0, D: shields 1}

- name: a shield cannot move to where it is
  p1: {hand: [Moving Rocks], resources: 3, play: [A = apprentice character]}
  p2: {play: [C = character (shields 1)]}
  steps:
    - p1: [play Moving Rocks, pick C]
  expect: {A: shields 1, C: shields 0}

- name: it needs an apprentice or a Jedi
  p1: {hand: [Moving Rocks], resources: 3}
  p2: {play: [C = character (shields 1)]}
  steps:
    - p1: play Moving Rocks
  expect: {C: shields 1, next: p2}

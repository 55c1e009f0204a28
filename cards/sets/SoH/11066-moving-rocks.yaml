- name: shields go from several characters to several others
  source: Rules Reference, clarification of Moving Rocks
  p1: {hand: [Moving Rocks], resources: 3, play: [A = jedi character, B = character]}
  p2: {play: [C = character (shields 3), D = character (shields 2)]}
  steps:
    - p1: [play Moving Rocks, number 3, number 1, 2 to A, 1 to B, 0 to A, 1 to B]
  expect: {A: shields 2, B: shields 2, C: shields 0, D: shields 1}

- name: a shield cannot move to where it is
  p1: {hand: [Moving Rocks], resources: 3, play: [A = apprentice character]}
  p2: {play: [C = character (shields 1)]}
  steps:
    - p1: [play Moving Rocks, number 1]
  expect: {A: shields 1, C: shields 0}

- name: it needs an apprentice or a Jedi
  p1: {hand: [Moving Rocks], resources: 3}
  p2: {play: [C = character (shields 1)]}
  steps:
    - p1: play Moving Rocks
  expect: {C: shields 1, next: p2}

- name: more than three shields can leave one character
  p1: {hand: [Moving Rocks], resources: 3, play: [A = jedi character, B = character]}
  p2: {play: [Yoda = 11058 (shields 6)]}
  steps:
    - p1: [play Moving Rocks, number 5, 3 to A]
  expect: {A: shields 3, B: shields 2, Yoda: shields 1}

- name: shields that are moved are not given, so Galactic Deception lets them arrive
  p1: {hand: [Moving Rocks], resources: 3, play: [A = jedi character]}
  p2: {play: [C = character (shields 1), Galactic Deception]}
  steps:
    - p1: [play Moving Rocks, number 1]
  expect: {A: shields 1, C: shields 0}

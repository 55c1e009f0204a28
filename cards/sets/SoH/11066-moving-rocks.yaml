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

- name: an opponent's shields can be moved to a character that is at its limit
  source: Rules Reference, Move
  p1: {play: [A = character jedi (shields 3)], hand: [It = 11066], resources: 3}
  p2: {play: [B = character (shields 2)]}
  steps:
    - p1: [play It, number 0, number 2]
  expect: {A: shields 3, B: shields 0}

- name: the last of ten shielded characters gives up its shields like the first
  p1: {play: [A = character jedi (shields 1), B = character (shields 1), C = character (shields 1), D = character (shields 1), E = character (shields 1)], hand: [It = 11066], resources: 3}
  p2: {play: [F = character (shields 1), G = character (shields 1), H = character (shields 1), I = character (shields 1), J = character (shields 2)]}
  steps:
    - p1: [play It, number 0, number 0, number 0, number 0, number 0, number 0, number 0, number 0, number 0, number 2, 2 to A]
  expect: {A: shields 3, J: shields 0}

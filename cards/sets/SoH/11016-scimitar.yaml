- name: it slips away before an event
  turn: p2
  p1: {play: [A = character, Scimitar = 11016], pool: [Scimitar 2RD]}
  p2: {hand: [Trick = 12150], resources: 1}
  steps:
    - p2: play Trick
    - p1: "yes"
  expect: {Scimitar: in hand, p1: {resources: 1}}

- name: Maul makes it two
  turn: p2
  script: |
    card X1 "Maul"
      character health 9
  p1: {play: [X1, Scimitar = 11016]}
  p2: {hand: [E = event cost 0]}
  steps:
    - p2: play E
    - p1: "yes"
  expect: {p1: {resources: 2}}

- name: your own event and an opposing support do not move it
  p1: {play: [Pawn1 = character, Scimitar], hand: [A = event cost 0]}
  p2: {hand: [B = support cost 0]}
  steps:
    - p1: play A
    - p2: play B
  expect: {p1: {play: 2}, next: p1}

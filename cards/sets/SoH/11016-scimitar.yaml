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

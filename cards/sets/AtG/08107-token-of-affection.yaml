- name: it moves after an Ambush card
  p1: {play: [A = character, B = character, Token Of Affection (on A)], pool: [Token Of Affection 1F], hand: ["E = event cost 0; Ambush"]}
  steps:
    - p1: [play E, yes]
  expect: {Token Of Affection: on B, p1: {pool: 0}}

- name: an opponent's Ambush card does not move it
  turn: p2
  p1: {play: [A = character, B = character, 08107 (on A)]}
  p2: {hand: [Jump = event; Ambush]}
  steps:
    - p2: play Jump
  expect:
    Token Of Affection: on A
    next: p2 extra

- name: Ambush that a card gains as it is played counts
  p1: {play: [A = character, B = character, 08107 (on A)], battlefield: "03159", hand: [Big = event cost 3], resources: 3}
  steps:
    - p1: [play Big, "yes"]
  expect:
    Token Of Affection: on B
    next: p1 extra

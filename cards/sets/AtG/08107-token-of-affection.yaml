- name: it moves after an Ambush card
  p1: {play: [A = character, B = character, Token Of Affection (on A)], pool: [Token Of Affection 1F], hand: ["E = event cost 0; Ambush"]}
  steps:
    - p1: [play E, yes]
  expect: {Token Of Affection: on B, p1: {pool: 0}}

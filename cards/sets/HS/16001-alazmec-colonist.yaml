- name: a random discarded card is set aside and hurts by its cost
  p1: {play: [Alazmec Colonist]}
  p2: {discard: [Big = event cost 3, Small = event cost 1]}
  luck: [Big]
  steps:
    - p1: activate Alazmec Colonist
  expect: {Pawn2: damage 3, p2: {aside: [Big], discard: [Small]}}

- name: an empty pile does nothing
  p1: {play: [Alazmec Colonist], discard: [Big = event cost 3]}
  steps:
    - p1: activate Alazmec Colonist
  expect: {Pawn2: damage 0, p1: {discard: [Big]}}

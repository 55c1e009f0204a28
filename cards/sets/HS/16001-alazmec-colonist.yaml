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

- name: with three players the damage goes to the owner of the pile
  p1: {play: [It = 16001]}
  p2: {pool: [1R]}
  p3: {discard: [Big = event cost 3]}
  steps:
    - p1: activate It
  expect: {Big: in aside, Pawn3: damage 3, Pawn2: damage 0}

- name: a cost of X is counted for the card's owner
  p1: {play: [It = 16001]}
  p2: {play: [B = character, Old = 16023], discard: [Mouse = 16023]}
  steps:
    - p1: activate It
  expect: {B: damage 1}

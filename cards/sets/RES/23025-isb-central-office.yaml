- name: a reveal brings a die and a point of damage
  p1: {play: [Office = 23025, "Spy = support; action: reveal top 1 of you.deck"]}
  steps:
    - p1: [use Spy, "yes"]
  expect: {p1: {pool: 1}, Pawn2: damage 1, Office: exhausted}

- name: a card that Detect reveals counts
  p1: {play: [Agent = 14014, Office = 23025]}
  p2: {hand: [Filler]}
  luck: [1R, 1F]
  steps:
    - p1: [activate Agent, "yes"]
  expect: {Office: exhausted, Pawn2: damage 1, p1: {pool: 2}}

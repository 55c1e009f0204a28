- name: a reveal brings a die and a point of damage
  p1: {play: [Office = 23025, "Spy = support; action: reveal top 1 of you.deck"]}
  steps:
    - p1: [use Spy, "yes"]
  expect: {p1: {pool: 1}, Pawn2: damage 1, Office: exhausted}

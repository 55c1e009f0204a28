- name: a removal finds a hero card
  p1: {play: [Watch = 23022, "Jam = support; action: remove one of dice"]}
  p2: {pool: [2RD], deck: [Good = hero event]}
  steps:
    - p1: [use Jam, "yes", "yes", pick Pawn2]
  expect: {Pawn2: damage 1, Watch: exhausted}

- name: a reveal finds a neutral card
  p1: {play: [Watch = 23022, "Spy = support; action: reveal opponent.hand"]}
  p2: {hand: [Junk = event], deck: [Plain = event]}
  steps:
    - p1: [use Spy, "yes"]
  expect: {p1: {sees: [Junk, Plain]}, next: p2}

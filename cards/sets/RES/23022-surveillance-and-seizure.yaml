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

- name: a removal by Guardian counts
  p1: {play: [It = 23022, "Wall = character; Guardian"]}
  p2: {pool: [2RD], deck: [Bad = villain event]}
  steps:
    - p1: [activate Wall, pick 2RD, "yes", "yes", pick Pawn2]
  expect: {Pawn2: damage 1}

- name: a detected card counts as revealed
  p1: {play: [It = 23022, "Spy = character; Detect"]}
  p2: {hand: [A = event], deck: [Bad = villain event]}
  steps:
    - p1: [activate Spy, "yes", "yes", pick Pawn2]
  expect: {Pawn2: damage 1}

- name: it triggers both abilities for itself
  p1: {hand: [Hailfire Droid Tank], resources: 9}
  steps:
    - p1: [play Hailfire Droid Tank, ability Hailfire Droid Tank, yes, yes]
  expect:
    Pawn2: damage 1
    Hailfire Droid Tank: exhausted

- name: a vehicle may deal one
  p1: {play: [Hailfire Droid Tank], hand: [A = support vehicle cost 0]}
  steps:
    - p1: [play A, yes]
  expect:
    Pawn2: damage 1

- name: a droid may be activated
  p1: {play: [Hailfire Droid Tank], hand: [A = support droid cost 0 die 1RD 2RD 3MD 1Sh 1R -]}
  steps:
    - p1: [play A, yes]
  expect:
    A: exhausted
    Hailfire Droid Tank: ready

- name: an opponent's vehicle does nothing
  p1: {hand: [V = support vehicle droid cost 0 die 1R 1R 1R 1R 1R 1R]}
  p2: {play: [Pawn2 = character, Hailfire Droid Tank]}
  steps:
    - p1: play V
  expect: {Pawn1: damage 0, V: ready}

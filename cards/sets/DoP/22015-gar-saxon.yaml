- name: a red event that costs something pierces shields
  p1: {play: [Gar Saxon], resources: 2, hand: [Drill = red event cost 1, Ploy = red event cost 0, Con = yellow event cost 1]}
  p2: {play: [Foe = character (shields 1)]}
  steps:
    - p1: play Drill
    - p2: pass
    - p1: play Ploy
    - p2: pass
    - p1: play Con
  expect:
    Foe: damage 1 shields 1

- name: an event that is played for free keeps its cost
  p1: {play: [Gar = 22015 (damage 1), "Medic = support; action: heal 1 from one of you.characters"], hand: [23063]}
  steps:
    - p1: [use Medic, "yes"]
  expect: {Pawn2: damage 1}

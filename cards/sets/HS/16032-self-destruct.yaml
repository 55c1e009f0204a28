- name: a droid support blows up
  p1: {play: [Bot = support droid, Hut = support], hand: [Self-Destruct]}
  steps:
    - p1: [play Self-Destruct, option 1]
  expect: {Bot: in discard, Pawn2: damage 3}

- name: a droid character blows up
  p1: {play: [Bot = character droid, A = character], hand: [Self-Destruct]}
  steps:
    - p1: [play Self-Destruct, option 2]
  expect: {Bot: defeated, Pawn2: damage 3}

- name: without a droid nothing happens
  p1: {hand: [Self-Destruct]}
  steps:
    - p1: [play Self-Destruct, option 2]
  expect: {Pawn2: damage 0}

- name: a droid saved from defeat deals nothing
  p1: {hand: [It = 16032], play: [Bot = yellow character droid (damage 6), Luck = 01137 (on Bot), A = character]}
  steps:
    - p1: [play It, option 2]
  expect: {Bot: damage 1, Pawn2: damage 0}

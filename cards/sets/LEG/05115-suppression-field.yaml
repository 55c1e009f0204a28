- name: it soaks up a damage die
  p1: {play: [Suppression Field]}
  p2: {pool: [2MD, 1R]}
  steps:
    - p1: use Suppression Field
  expect:
    Suppression Field: damage 2 exhausted
    p2: {pool: [1R]}

- name: three damage discards it
  p1: {play: [Suppression Field (damage 1)]}
  p2: {pool: [2ID]}
  steps:
    - p1: use Suppression Field
  expect:
    Suppression Field: in discard
    p2: {pool: []}

- name: the damage is placed even if the die is saved
  p1: {play: [Suppression Field]}
  p2: {play: [Spy = character spy, Stolen Datapad (on Spy)], pool: [2MD]}
  steps:
    - p1: use Suppression Field
  expect:
    Suppression Field: damage 2
    Stolen Datapad: in discard
    p2: {pool: [2MD]}

- name: discarding a support readies it
  p1: {play: [Seeker Droid], pool: [1Dc]}
  p2: {hand: [Tank = support cost 2]}
  steps:
    - p1: [use Seeker Droid, pick Pawn2]
  expect:
    Pawn2: damage 1
    Seeker Droid: ready
    Tank: in discard

- name: an event leaves it exhausted
  p1: {play: [Seeker Droid], pool: [1Dc]}
  p2: {hand: [Filler], discard: [Tank = support cost 2]}
  steps:
    - p1: [use Seeker Droid, pick Pawn2]
  expect:
    Pawn2: damage 1
    Seeker Droid: exhausted

- name: it needs a discard side
  p1: {play: [Seeker Droid], pool: [1Dr]}
  steps:
    - lacks: [use Seeker Droid]

- name: against an empty hand it deals its damage and stays exhausted
  p1: {play: [A = character, Droid = 22025], pool: [1Dc]}
  steps:
    - p1: [use Droid, pick Pawn2]
  expect: {Pawn2: damage 1, Droid: exhausted, p1: {pool: []}}

- name: one non-event among two discards is enough
  p1: {play: [A = character, Droid = 22025], pool: [2Dc]}
  p2: {hand: [Filler, Tank = support]}
  steps:
    - p1: [use Droid, pick Pawn2]
  expect: {Pawn2: damage 1, Droid: ready}

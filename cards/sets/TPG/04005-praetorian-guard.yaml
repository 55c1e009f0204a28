- name: the host guards
  p1: {play: [A = character, Praetorian Guard (on A)]}
  steps:
    - lacks: [use Praetorian Guard]
  expect: {A: Guardian, Pawn2: not Guardian}

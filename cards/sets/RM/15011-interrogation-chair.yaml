- name: the opponent resolves the die
  p1: {play: [A = character inquisitor, Interrogation Chair]}
  p2: {pool: [character 1R, upgrade 2R]}
  steps:
    - p1: use Interrogation Chair
    - p2: "yes"
  expect: {Pawn2: damage 0, p2: {resources: 1}, Interrogation Chair: exhausted}

- name: a blank cannot be resolved
  p1: {play: [A = character inquisitor, Interrogation Chair]}
  p2: {pool: [character -]}
  steps:
    - p1: use Interrogation Chair
  expect: {Pawn2: damage 2}

- name: it needs an inquisitor
  p1: {play: [Interrogation Chair]}
  p2: {pool: [character -]}
  steps:
    - lacks: [use Interrogation Chair]

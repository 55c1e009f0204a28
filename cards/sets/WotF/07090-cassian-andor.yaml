- name: his die may add indirect damage
  p1: {play: [Cassian Andor], pool: [Cassian Andor 1R]}
  steps:
    - p1: [resolve Cassian Andor 1R, yes, option 1]
  expect: {Pawn2: damage 1}

- name: or mill any deck
  p1: {play: [Cassian Andor], pool: [Cassian Andor 1R]}
  steps:
    - p1: [resolve Cassian Andor 1R, yes, option 2]
    - offers: [pick p1, pick p2]
    - p1: pick p2
  expect: {p2: {deck: 9}}

- name: or do neither
  p1: {play: [Cassian Andor], pool: [Cassian Andor 1R]}
  steps:
    - p1: [resolve Cassian Andor 1R, no]
  expect: {p2: {deck: 10}, Pawn2: damage 0}

- name: he can discard from his own deck after a resource side
  p1: {play: [It = 07090], pool: [It 1R]}
  steps:
    - p1: [resolve It 1R, "yes", option 2, pick p1]
  expect: {p1: {deck: 9, resources: 1}}

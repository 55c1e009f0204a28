- name: a mod makes it sting
  p1: {play: [Wing = 23082, Fin = upgrade mod (on Wing)]}
  steps:
    - p1: [activate Wing, "yes", pick Pawn2]
  expect: {Pawn2: damage 1}

- name: bare, it does not
  p1: {play: [Wing = 23082]}
  steps:
    - p1: activate Wing
  expect: {next: p2}

- name: a mod on another vehicle is no help
  p1: {play: [A = character, Wing = 23082, Tank = support vehicle, Gun = upgrade mod (on Tank)]}
  steps:
    - p1: activate Wing
  expect: {next: p2}

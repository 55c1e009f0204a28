- name: activating stores a resource
  p1: {play: [Dr. Pershing]}
  steps:
    - p1: activate Dr. Pershing
  expect: {Dr. Pershing: resources 1}

- name: four resources bring back a wounded character
  p1: {play: [Dr. Pershing (resources 4)], defeated: [Lost = character]}
  p2: {defeated: [Foe = character]}
  steps:
    - p1: use Dr. Pershing
  expect: {Lost: in play ready damage 5, Dr. Pershing: exhausted resources 0}

- name: three are too few
  p1: {play: [Dr. Pershing (resources 3)], defeated: [Lost = character]}
  steps:
    - p1: use Dr. Pershing
  expect: {Lost: defeated, Dr. Pershing: ready resources 3}

- name: a character with five health comes back only to fall again
  p1: {play: [Dr. Pershing (resources 5)], defeated: [Lost = character health 5]}
  steps:
    - p1: use Dr. Pershing
  expect: {Lost: defeated, Dr. Pershing: exhausted resources 1}

- name: an elite character returns with both dice
  p1: {play: [Dr. Pershing (resources 4), Lost = character points 8/10 die 1R 1R 1R 1R 1R 1R (elite damage 9)]}
  p2: {pool: [2RD]}
  turn: p2
  steps:
    - p2: [resolve 2RD, pick Lost]
    - p1: use Dr. Pershing
  expect: {Lost: in play elite dice 2 damage 5}

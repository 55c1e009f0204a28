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

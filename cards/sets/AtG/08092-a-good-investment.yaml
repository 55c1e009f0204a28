- name: four on a first action
  p1: {pool: [1R], hand: [A Good Investment], resources: 3}
  steps:
    - p1: [play A Good Investment]
  expect: {p1: {resources: 4}}

- name: five on a second
  p1: {pool: [1R], hand: [A Good Investment, "A = event cost 0; Ambush"], resources: 3}
  steps:
    - p1: [play A, play A Good Investment]
  expect: {p1: {resources: 5}}

- name: it needs a resource die
  p1: {pool: [1F], hand: [A Good Investment], resources: 3}
  steps:
    - lacks: [play A Good Investment]

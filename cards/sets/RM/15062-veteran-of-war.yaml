- name: it goes on a unique red character, where a resource heals two
  p1: {play: [A = unique red character (damage 3), B = red character, C = unique blue character], hand: [Veteran of War], resources: 3}
  steps:
    - p1: [play Veteran of War, "yes"]
  expect: {Veteran of War: on A, A: damage 1, p1: {resources: 0}}

- name: the special resolves a red die for one more and removes an opposing die
  p1: {play: [A = character, Vet = 15062 (on A)], pool: [Vet Sp, red character 1R, blue character 2R]}
  p2: {pool: [2RD]}
  steps:
    - p1: resolve Vet Sp
  expect: {p1: {resources: 2, pool: [2R]}, p2: {pool: []}}

- name: the removal needs no red die
  p1: {play: [A = character, Vet = 15062 (on A)], pool: [Vet Sp]}
  p2: {pool: [2RD]}
  steps:
    - p1: resolve Vet Sp
  expect: {p2: {pool: []}}

- name: the special cannot resolve itself or a blue die
  p1: {play: [A = unique red character, Veteran of War (on A)], pool: [Veteran of War Sp, blue 1R]}
  steps:
    - p1: resolve Veteran of War Sp
  expect: {p1: {resources: 0, pool: 1}, next: p2}

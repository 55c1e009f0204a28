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

- name: played by a trigger of the first action it gives four
  p1: {play: ["A = character die 1RD 2MD 1F 1Sh 1R -; after self is activated: play one of you.hand"], pool: [1R], hand: [A Good Investment], resources: 3}
  steps:
    - p1: [activate A]
  expect: {p1: {resources: 4, hand: 0}}

- name: an earlier turn does not count
  p1: {pool: [1R], hand: [A Good Investment], resources: 3}
  steps:
    - p1: [activate Pawn1]
    - p2: [activate Pawn2]
    - p1: [play A Good Investment]
  expect: {p1: {resources: 4}}

- name: actions ahead of the first turn are not part of it
  p1: {hand: [A Good Investment], resources: 1, play: ["A = character die 1R 1R 1R 1R 1R 1R", B = character, Tactical Delay (resources 1)]}
  passes: 1
  steps:
    - p1: [pass, done, activate A, activate B, play A Good Investment]
  expect: {p1: {resources: 4}}

- name: a resource modifier is enough
  p1: {hand: [A Good Investment], resources: 3, pool: [+1R]}
  steps:
    - p1: play A Good Investment
  expect: {p1: {resources: 4}}

- name: the opponent may lose a resource
  p1: {play: [P = character, Hutt Ties]}
  p2: {resources: 2, pool: [1R]}
  steps:
    - p1: use Hutt Ties
    - p2: option 1
  expect:
    Hutt Ties: exhausted
    p2: {resources: 1, pool: 1}

- name: or remove a die of their choice
  p1: {play: [P = character, Hutt Ties]}
  p2: {pool: [1R, 2RD]}
  steps:
    - p1: use Hutt Ties
    - p2: [option 2, pick 1R]
  expect:
    p2: {pool: [2RD]}

- name: an option that costs nothing is allowed
  source: its clarification
  p1: {play: [P = character, Hutt Ties]}
  p2: {resources: 2}
  steps:
    - p1: use Hutt Ties
    - p2: option 2
  expect:
    p2: {resources: 2}

- name: the chosen opponent removes their own die, so Stolen Datapad stays
  p1: {play: [A = character, It = 03085]}
  p2: {pool: [1R], resources: 1}
  p3: {play: [Spy = character spy, Pad = 14090 (on Spy)], pool: [2RD], resources: 1}
  steps:
    - p1: [use It, pick p3]
    - p3: option 2
  expect: {It: exhausted, Pad: in play, p2: {pool: [1R]}, p3: {pool: [], resources: 1}}

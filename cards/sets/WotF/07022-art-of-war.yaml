- name: each revealed cost removes a die of that value, even your own
  p1: {play: [A = red character], pool: [3RD], hand: [Art of War], resources: 9}
  p2: {hand: [X = event cost 2, Y = event cost 3, Z = event cost 5], pool: [2MD, 1R]}
  steps:
    - p1: play Art of War
  expect:
    p1: {pool: [], sees: 3}
    p2: {pool: [1R]}

- name: it needs a red character
  p1: {hand: [Art of War], resources: 9}
  p2: {hand: [X = event cost 2], pool: [2MD]}
  steps:
    - p1: play Art of War
  expect:
    p2: {pool: 1}

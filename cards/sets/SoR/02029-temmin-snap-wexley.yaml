- name: claiming costs one
  p1: {pool: [It 1R], play: [A = character, It = 02029]}
  p2: {resources: 1, play: [B = character]}
  steps:
    - p1: [pass]
    - p2: [claim]
  expect:
    p2: {resources: 0}

- name: the poor cannot claim
  p1: {pool: [It 1R], play: [A = character, It = 02029]}
  p2: {play: [B = character]}
  steps:
    - p1: [pass]
    - lacks: [claim]

- name: free without his die
  p1: {play: [A = character, It = 02029]}
  p2: {resources: 1, play: [B = character]}
  steps:
    - p1: [pass]
    - p2: [claim]
  expect:
    p2: {resources: 1}

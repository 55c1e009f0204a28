- name: it strikes back at a disruptor
  p1: {pool: [1Dr], play: [A = character]}
  p2: {play: [B = character, It = 11151], resources: 2}
  steps:
    - p1: [resolve 1Dr]
    - p2: ["yes"]
  expect:
    A: damage 1
    It: exhausted

- name: not when nothing is lost
  p1: {pool: [1Dr], play: [A = character]}
  p2: {play: [B = character, It = 11151]}
  steps:
    - p1: [resolve 1Dr]
  expect:
    A: damage 0
    It: ready

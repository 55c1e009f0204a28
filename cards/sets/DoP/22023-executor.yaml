- name: only a red leader's die calls the bombardment
  p1: {play: [Executor], pool: [blue leader character 1R, red leader character 2R]}
  steps:
    - p1: [resolve 1R, resolve 2R, yes]
  expect:
    Executor: exhausted
    p1: {pool: 1}

- name: the power action rolls one too
  luck: [5ID]
  p1: {play: [Executor]}
  steps:
    - p1: [use Executor, option 1]
  expect:
    Executor: ready
    p1: {pool: [Planetary Bombardment 5ID]}

- name: or discards a support for two resources
  p1: {play: [Executor], resources: 2}
  p2: {play: [Tank = support cost 5]}
  steps:
    - p1: [use Executor, option 2, pick Tank]
  expect:
    Tank: in discard
    p1: {resources: 0}

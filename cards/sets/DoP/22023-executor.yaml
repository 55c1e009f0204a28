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

- name: an opponent's red leader die does not call it, and with one resource nothing is discarded
  p1: {play: [It = 22023], resources: 1}
  p2: {play: [Hut = support], pool: [red leader character 1R]}
  turn: p2
  steps:
    - p2: resolve 1R
    - p1: [use It, option 2]
  expect: {It: ready, Hut: in play, p1: {resources: 1, pool: 0}}

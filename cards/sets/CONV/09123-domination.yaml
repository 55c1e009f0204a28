- name: any dice of either pool
  p1: {hand: [It = 09123], resources: 5, pool: [1R]}
  p2: {pool: [1MD, 2MD, 3MD]}
  steps:
    - p1: [play It, pick 1R, pick 1MD, pick 3MD]
  expect:
    p2: {pool: [2MD]}
    p1: {pool: []}

- name: Stolen Datapad saves one die of several
  p1: {hand: [Domination], resources: 5}
  p2: {play: [B = spy character, Pad = 14090 (on B)], pool: [2RD, 3MD]}
  steps:
    - p1: [play Domination, pick 2RD, pick 3MD]
    - p2: pick 2RD
  expect: {Pad: in discard, p2: {pool: 1}}

- name: only opposing blue events fail to remove his die
  source: Rules Reference, erratum of Watto
  p1: {play: [Watto], pool: [Watto 1R, 2RD]}
  p2: {hand: ["Trick = blue event cost 0; play: remove dice", "Raid = red event cost 0; play: remove dice"]}
  turn: p2
  steps:
    - p2: play Trick
    - expect: {p1: {pool: [Watto 1R]}}
    - p1: pass
    - p2: play Raid
  expect: {p1: {pool: []}}

- name: a right guess pays two
  p1: {play: [Watto], resources: 1}
  p2: {pool: [3RD]}
  luck: [1Sh]
  steps:
    - p1: [use Watto, name shield]
  expect: {p1: {resources: 2}}

- name: a wrong guess loses the stake
  p1: {play: [Watto], resources: 1}
  p2: {pool: [3RD]}
  luck: [1Sh]
  steps:
    - p1: [use Watto, name melee]
  expect: {p1: {resources: 0}}

- name: a blank can be guessed, and a modifier counts for its symbol
  p1: {play: [Watto], resources: 1, pool: [Watto 2Dr]}
  luck: [+2R]
  steps:
    - p1: use Watto
    - has: [name blank, name special]
    - p1: name resource
  expect: {p1: {resources: 2, pool: [Watto +2R]}}

- name: his friend raises two dice
  p1: {play: [Bot = 16076, Friend = 16060], pool: [Bot Sp, 1R, 2R, 3R]}
  steps:
    - p1: [resolve Bot Sp, "yes", resolve 1R, resolve 2R]
  expect: {p1: {resources: 5, pool: [3R]}}

- name: so does a resource
  p1: {play: [Bot = 16076], resources: 1, pool: [Bot Sp, 1R, 2R]}
  steps:
    - p1: [resolve Bot Sp, "yes", resolve 1R, resolve 2R]
  expect: {p1: {resources: 5}}

- name: otherwise they are plain
  p1: {play: [Bot = 16076], resources: 1, pool: [Bot Sp, 1R, 2R]}
  steps:
    - p1: [resolve Bot Sp, "no", resolve 1R, resolve 2R]
  expect: {p1: {resources: 4}}

- name: the resource can be spent even beside his friend
  p1: {play: [Bot = 16076, Friend = 16060], resources: 1, pool: [Bot Sp, 2R]}
  steps:
    - p1: [resolve Bot Sp, "no", "yes", resolve 2R]
  expect: {p1: {resources: 3}}

- name: his friend's help can be refused
  p1: {play: [Bot = 16076, Friend = 16060], pool: [Bot Sp, 2R]}
  steps:
    - p1: [resolve Bot Sp, "no", resolve 2R]
  expect: {p1: {resources: 2}}

- name: an opponent's R2-D2 is no help
  p1: {play: [Threepio = 16076], pool: [Threepio Sp, 1R, 1ID]}
  p2: {play: [Artoo = 16060]}
  steps:
    - p1: [resolve Threepio Sp, resolve 1R, resolve 1ID]
  expect: {Pawn2: damage 1, p1: {resources: 1}}

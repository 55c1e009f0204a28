- name: losing its die rerolls another
  p1: {play: [Khetanna = 23041], pool: [Khetanna 2F]}
  p2: {play: ["Jam = support; action: remove opponent.pool"], pool: [3RD]}
  turn: p2
  luck: [1R]
  steps:
    - p2: use Jam
    - p1: "yes"
  expect: {p2: {pool: [1R]}}

- name: a modifier resolves alone
  p1: {play: [Khetanna = 23041], pool: [+2R, 1Sh]}
  steps:
    - p1: use Khetanna
  expect: {p1: {resources: 2, pool: [1Sh]}}

- name: resolving its die is no removal
  p1: {play: [A = character, K = 23041], pool: [K 1R, 2MD]}
  steps:
    - p1: resolve K 1R
  expect: {next: p2, p1: {resources: 1, pool: [2MD]}}

- name: the power action takes only a modifier, whose cost is paid
  p1: {play: [A = character, K = 23041], pool: [2R, +3ID1], resources: 1}
  steps:
    - p1: use K
  expect: {Pawn2: damage 3, p1: {resources: 0, pool: [2R]}}

- name: a modifier with no symbol cannot be resolved alone
  p1: {play: [A = character, K = 23041, L = 02016 (on A)], pool: [L +2*]}
  steps:
    - p1: use K
  expect: {p1: {pool: 1}, next: p2}

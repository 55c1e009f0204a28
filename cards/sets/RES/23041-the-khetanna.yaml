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

- name: a blue die rerolls, and those dice may go again
  luck: [1R, 1MD, 1Sh]
  p1: {play: [Tera Sinube], pool: [blue 2MD, red 2R]}
  p2: {pool: [3RD, 2RD]}
  steps:
    - p1: [use Tera Sinube, pick 3RD, pick 2RD]
    - offers: [pick 1R, pick 1MD, done]
    - p1: pick 1MD
  expect:
    p1: {pool: [2R]}
    p2: {pool: [1R, 1Sh]}

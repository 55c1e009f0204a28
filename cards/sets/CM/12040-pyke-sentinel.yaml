- name: it can take an opposing damage die on itself
  p1: {play: [Pyke Sentinel]}
  p2: {pool: [2RD, 1Sh]}
  steps:
    - p1: [activate Pyke Sentinel, pick 2RD]
  expect: {Pyke Sentinel: damage 2, p2: {pool: [1Sh]}}

- name: though it has no die it can guard against an indirect modifier
  p1: {play: [Pyke Sentinel (shields 1)]}
  p2: {pool: [+3ID]}
  steps:
    - p1: [activate Pyke Sentinel, pick +3ID]
  expect: {Pyke Sentinel: damage 2 exhausted, p2: {pool: []}}

- name: it takes a damage die upon itself
  p1: {play: [Jedi Temple Guard]}
  p2: {pool: [2RD]}
  steps:
    - p1: [activate Jedi Temple Guard, pick 2RD]
  expect:
    Jedi Temple Guard: damage 2
    p2: {pool: []}

- name: his shields block an indirect die that he draws
  p1: {play: [It = 05030 (shields 1)]}
  p2: {pool: [2ID, 1R]}
  steps:
    - p1: [activate It, pick 2ID]
  expect: {It: damage 1 shields 0, p2: {pool: [1R]}}

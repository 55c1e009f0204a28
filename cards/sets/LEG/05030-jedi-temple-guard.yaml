- name: it takes a damage die upon itself
  p1: {play: [Jedi Temple Guard]}
  p2: {pool: [2RD]}
  steps:
    - p1: [activate Jedi Temple Guard, pick 2RD]
  expect:
    Jedi Temple Guard: damage 2
    p2: {pool: []}

- name: one of your characters may follow it
  p1: {play: [A = character die 1R - - - - -, B = character, C = character (exhausted), Millennium Falcon]}
  steps:
    - p1: [activate Millennium Falcon, yes]
    - offers: [pick A, pick B]
    - p1: pick A
  expect:
    A: exhausted
    p1: {pool: 2}

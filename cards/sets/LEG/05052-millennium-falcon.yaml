- name: one of your characters may follow it
  p1: {play: [A = character die 1R - - - - -, B = character, C = character (exhausted), Millennium Falcon]}
  steps:
    - p1: [activate Millennium Falcon, yes]
    - offers: [pick A, pick B]
    - p1: pick A
  expect:
    A: exhausted
    p1: {pool: 2}

- name: only a ready character of your own follows it
  p1: {play: [A = character, B = character, Tired = character (exhausted), Tank = support vehicle die 1R 1R 1R 1R 1R 1R, Millennium Falcon]}
  steps:
    - p1: [activate Millennium Falcon, yes]
    - offers: [pick A, pick B]

- name: an opponent who activates it gets you nothing
  turn: p2
  p1: {play: [A = character, Millennium Falcon]}
  p2: {hand: ["Trick = event cost 0; play: activate opponent.supports"]}
  steps:
    - p2: play Trick
  expect: {next: p1}

- name: the reprint activates a ready character of yours
  p1: {play: [A = character, B = character (exhausted), It = 17067]}
  steps:
    - p1: [activate It, "yes"]
  expect: {A: exhausted, Pawn2: ready}

- name: activating rerolls a die
  luck: [A 1MD]
  p1: {play: [X-34 Landspeeder]}
  p2: {pool: [A = 2R]}
  steps:
    - p1: [activate X-34 Landspeeder, yes]
  expect: {p2: {pool: [A 1MD]}}

- name: an opponent who activates it gets you nothing
  turn: p2
  p1: {play: [A = character, It = 08151]}
  p2: {hand: ["Trick = event cost 0; play: activate opponent.supports"], pool: [2RD]}
  steps:
    - p2: play Trick
  expect: {It: exhausted, next: p1}

- name: your own die may be rerolled
  p1: {play: [X = 08151], pool: [2MD]}
  luck: [1R]
  steps:
    - p1: [activate X, "yes"]
  expect: {X: exhausted, p1: {pool: [1R]}}

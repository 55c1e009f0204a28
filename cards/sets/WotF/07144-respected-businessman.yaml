- name: activating the host may gain a resource
  p1: {play: [A = character die 1RD 2RD 3MD 1Sh 1R -, Respected Businessman (on A)]}
  steps:
    - p1: [activate A, yes]
  expect:
    p1: {resources: 1}

- name: an opponent who activates the host gives nothing
  p1: {play: [A = character die 1RD 2RD 3RD 1Sh 1R -, It = 07144 (on A)]}
  p2: {hand: ["Shove = event cost 0; play: activate one of opponent.characters"]}
  turn: p2
  steps:
    - p2: play Shove
  expect: {A: exhausted, p1: {resources: 0}, next: p1}

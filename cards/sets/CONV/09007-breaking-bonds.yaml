- name: a freed Sith blanks a die
  p1: {hand: [It = 09007], resources: 1, play: [A = character sith]}
  p2: {play: [F = character, D = downgrade (on A)], pool: [2MD]}
  steps:
    - p1: [play It, pick A, yes]
  expect:
    D: in discard
    p2: {pool: ["-"]}

- name: anyone else is only freed
  p1: {hand: [It = 09007], resources: 1, play: [A = character]}
  p2: {play: [F = character, D = downgrade (on A)], pool: [2MD]}
  steps:
    - p1: [play It, pick A]
  expect:
    D: in discard
    next: p2

- name: an opponent's Sith with no downgrade still lets you blank a die
  p1: {hand: [It = 09007], resources: 1}
  p2: {play: [F = character sith], pool: [2MD]}
  steps:
    - p1: [play It, pick F, "yes"]
  expect: {p2: {pool: ["-"]}}

- name: a shared subtype removes a die
  p1: {hand: [It = 09166], resources: 1, play: [A = character jedi leader, B = character jedi]}
  p2: {pool: [1MD]}
  steps:
    - p1: play It
  expect:
    p2: {pool: []}

- name: different subtypes do not
  p1: {hand: [It = 09166], resources: 1, play: [A = character leader, B = character jedi]}
  p2: {play: [F = character jedi], pool: [1MD]}
  steps:
    - p1: play It
  expect:
    p2: {pool: 1}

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

- name: Grogu is spotted as a character that shares his subtype
  p1: {play: [A = character apprentice, "24077"], hand: [Near Miss], resources: 1}
  p2: {pool: [2RD]}
  steps:
    - p1: play Near Miss
  expect: {p2: {pool: 0}}

- name: a Jedi turns an apprentice die
  p1: {play: [A = character jedi], hand: [Lessons = 11071], resources: 1, pool: [character apprentice 2RD, 3RD]}
  p2: {claimed: true}
  steps:
    - p1: [play Lessons, use Lessons, side 1R]
  expect: {Lessons: resources 2 exhausted, p1: {pool: [1R, 3RD]}}

- name: it takes a Jedi
  p1: {play: [A = character, Lessons = 11071 (resources 3)], pool: [character apprentice 2RD]}
  steps:
    - lacks: [use Lessons]

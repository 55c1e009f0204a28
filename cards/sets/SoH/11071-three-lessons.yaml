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

- name: the last resource turns an opponent's apprentice die, and an empty copy does nothing
  p1: {play: [J = character jedi, It = 11071 (resources 1), Empty = 11071]}
  p2: {pool: [character apprentice 2RD]}
  steps:
    - lacks: [use Empty]
    - p1: [use It, side 1R]
  expect: {It: exhausted resources 0, p2: {pool: [1R]}}

- name: a shared colour allows it
  p1: {hand: [This Is The Way], resources: 1, play: [Ace = red character pilot, Pal = red character spy]}
  p2: {pool: [2RD]}
  steps:
    - p1: play This Is The Way
  expect:
    p2: {pool: []}

- name: so does a shared subtype
  p1: {hand: [This Is The Way], resources: 1, play: [Ace = red character pilot, Pal = blue character pilot jedi]}
  p2: {pool: [2RD]}
  steps:
    - p1: play This Is The Way
  expect:
    p2: {pool: []}

- name: one trait must be common to them all
  p1: {hand: [This Is The Way], resources: 1, play: [Ace = red character pilot, Pal = blue character pilot, Cub = red character spy]}
  steps:
    - lacks: [play This Is The Way]

- name: the defeated count too
  p1: {hand: [This Is The Way], resources: 1, play: [Ace = red character pilot], defeated: [Pal = blue character jedi]}
  steps:
    - lacks: [play This Is The Way]

- name: gray is a shared colour
  p1: {hand: [It = 21078], resources: 1, play: [A = gray character, B = gray character], pool: [1R]}
  p2: {pool: [2RD]}
  steps:
    - p1: play It
  expect: {p2: {pool: []}, p1: {pool: 1}}

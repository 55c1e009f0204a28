- name: a Jedi or Sith die pays for a blue activation
  p1: {hand: [Lightsaber Feint], resources: 1, play: [Monk = blue character, Ace = red character], pool: [jedi character 1R, sith character 2R, blue character 3R]}
  steps:
    - p1: play Lightsaber Feint
    - offers: [pick 1R, pick 2R]
    - p1: pick 2R
  expect:
    Monk: exhausted
    Ace: ready
    next: p1 extra

- name: without such a die nobody is activated
  p1: {hand: [Lightsaber Feint], resources: 1, play: [Monk = blue character]}
  steps:
    - p1: play Lightsaber Feint
  expect:
    Monk: ready

- name: the die that pays is rolled again by the activation
  p1: {play: [A = blue character jedi die 2MD 1R 1R 1R 1R -], pool: [A -], hand: [Lightsaber Feint], resources: 1}
  luck: [2MD]
  steps:
    - p1: play Lightsaber Feint
  expect: {A: exhausted, p1: {pool: [A 2MD]}, next: p1 extra}

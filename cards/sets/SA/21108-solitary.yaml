- name: the weakest character earns a second, harmless die
  p1: {hand: [Solitary], resources: 1, play: [Ace = character (damage 1)]}
  p2: {pool: [2RD, 3MD, 1R]}
  steps:
    - p1: [play Solitary, pick 2RD, yes]
  expect:
    p2: {pool: [3MD]}

- name: a healthier one does not
  p1: {hand: [Solitary], resources: 1}
  p2: {play: [Foe = character (damage 1)], pool: [2RD, 1R]}
  steps:
    - p1: [play Solitary, pick 2RD]
  expect:
    p2: {pool: [1R]}
    next: p2

- name: two characters cannot play it
  p1: {hand: [Solitary], resources: 1, play: [Ace = character, Pal = character]}
  steps:
    - lacks: [play Solitary]

- name: with no opposing die there is no second removal
  p1: {play: [Me = character (damage 5)], hand: [Solitary], resources: 1, pool: [1R]}
  steps:
    - p1: play Solitary
  expect: {p1: {pool: 1}, next: p2}

- name: gains what was really lost, not the die's value
  p1: {play: [Ace = character, My Kind of Scum], pool: [3Dr]}
  p2: {resources: 2}
  steps:
    - p1: [resolve 3Dr, yes]
  expect:
    p1: {resources: 2}
    p2: {resources: 0}
    My Kind of Scum: exhausted

- name: can be declined
  p1: {play: [Ace = character, My Kind of Scum], pool: [1Dr]}
  p2: {resources: 2}
  steps:
    - p1: [resolve 1Dr, no]
  expect:
    p1: {resources: 0}
    My Kind of Scum: ready

- name: ignores other symbols and the opponent's dice
  p1: {play: [Ace = character, My Kind of Scum], pool: [2R]}
  p2: {pool: [1Dr]}
  steps:
    - p1: resolve 2R
    - p2: resolve 1Dr
  expect:
    p1: {resources: 1}
    My Kind of Scum: ready
    next: p1

- name: a modified die gains the whole loss
  p1: {play: [Ace = character, My Kind of Scum], pool: [+2Dr, 1Dr]}
  p2: {resources: 4}
  steps:
    - p1: [resolve 1Dr, pick +2Dr, yes]
  expect:
    p1: {resources: 3}
    p2: {resources: 1}
    next: p2

- name: a modifier that resolves alone triggers it even if nothing is lost
  p1:
    play: [A = red character, B = red character, My Kind of Scum, Lone = 24026 (on Guard), Guard = guard character]
    pool: [Lone +1MD]
    hand: [Target Their Supplies]
  steps:
    - p1: [play Target Their Supplies, yes]
  expect:
    My Kind of Scum: exhausted

- name: of two dice, it can wait for the second and gains only what that one took
  p1: {play: [A = character, It = 01100], pool: [1Dr, 3Dr]}
  p2: {resources: 3}
  steps:
    - p1: [resolve 1Dr, no, resolve 3Dr, yes]
  expect: {p1: {resources: 2}, p2: {resources: 0}}

- name: a die resolved as a disrupt counts
  p1: {play: [A = character, It = 01100, Droid = 02030], pool: [Droid 1F, 2RD]}
  p2: {resources: 3}
  steps:
    - p1: [use Droid, name disrupt, yes]
  expect: {p1: {resources: 2}, p2: {resources: 1}}

- name: a modifier that resolves alone triggers it also when its card has two dice
  p1:
    play: [A = red character, B = red character, It = 01100, Fifth Brother, Lone = 07015 (elite on Fifth Brother)]
    pool: [Lone +1MD]
    hand: [Target Their Supplies]
  steps:
    - p1: [play Target Their Supplies, ability It, yes, no]
  expect:
    It: exhausted

- name: a modifier that joins the other die of its own card adds no second trigger
  p1:
    play: [A = yellow character die 1Dr +1Dr - - - - (elite), It = 01100]
    pool: [A 1Dr, A +1Dr]
  p2: {resources: 2}
  steps:
    - p1: [resolve A 1Dr, pick A +1Dr, no]
  expect: {next: p2}

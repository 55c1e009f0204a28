- name: a hunter brings it along
  p1: {play: [A = character bounty-hunter, Hunter = 11049]}
  steps:
    - p1: [activate A, "yes"]
  expect: {Hunter: exhausted, next: p2}

- name: its crew reroll and resolve it
  luck: [1Dr, 1R]
  script: |
    card X1 "4-LOM"
      character health 9
    card X2 "Zuckuss"
      character bounty-hunter health 9
  p1: {play: [X1, X2, Hunter = 11049]}
  steps:
    - p1: [activate Zuckuss, "yes", "yes", "yes"]
  expect: {p1: {resources: 1, pool: 0}}

- name: of an elite ship's two dice, the one rerolled is the one resolved
  p1: {play: [Lom = 11038, Zuckuss (exhausted), Ship = 11049 (elite)]}
  luck: [Ship 1Dr, Ship 1Dc, Ship 1R]
  steps:
    - p1: [activate Lom, yes, yes, pick Ship 1Dr, yes]
  expect:
    p1: {resources: 1, pool: 2}
    next: p2

- name: an opponent's bounty hunter does not bring it along
  p1: {play: [It = 11049]}
  p2: {play: [B = character bounty-hunter]}
  turn: p2
  steps:
    - p2: activate B
  expect: {It: ready, next: p1}

- name: its die is resolved from another player's pool too
  source: part 8, Resolving opponent's die
  p1: {play: [A = character bounty-hunter, Zuckuss, Ship = 11049 (exhausted)]}
  p2: {pool: [Ship 1R]}
  steps:
    - p1: [activate A, yes]
  expect: {p1: {resources: 1}, p2: {pool: 0}}

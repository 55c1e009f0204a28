- name: a resource raises one exhausted zombie, once a round
  p1: {play: [Old Daka], resources: 2}
  steps:
    - p1: use Old Daka
    - p2: pass
    - lacks: [use Old Daka]
  expect:
    p1: {resources: 1, play: [Old Daka, Nightsister Zombie]}
    Nightsister Zombie: exhausted health 5

- name: elite, she raises two for the same price
  p1: {play: [Old Daka (elite)], resources: 1}
  steps:
    - p1: use Old Daka
  expect:
    p1: {resources: 0, play: [Old Daka, Nightsister Zombie, Nightsister Zombie]}
    Nightsister Zombie: exhausted
    Nightsister Zombie/2: exhausted

- name: no resource, no zombie
  p1: {play: [Old Daka]}
  steps:
    - p1: use Old Daka
  expect: {p1: {play: [Old Daka]}, next: p2}

- name: her own zombies leave with her, undefeated
  source: Clarifications, Old Daka
  p1: {play: [Theirs = 11004], pool: [2RD]}
  p2: {play: [Old Daka (damage 8), One = 11004, Two = 11004, Hag = blue character witch]}
  steps:
    - p1: [resolve 2RD, pick Old Daka]
  expect:
    One: in aside not defeated
    Two: in aside not defeated
    Theirs: in play
    p2: {play: [Hag]}

- name: with only zombies left her defeat loses the game
  p1: {pool: [2RD]}
  p2: {play: [Old Daka (damage 8), Nightsister Zombie]}
  steps:
    - p1: [resolve 2RD, pick Old Daka]
  expect: {winner: p1}

- name: an opponent's zombie does not limit hers
  p1: {play: [It = 11005 (elite)], resources: 1}
  p2: {play: [Z = 11004]}
  steps:
    - p1: use It
  expect: {Z: ready, p1: {resources: 0, play: 3}}

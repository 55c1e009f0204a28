- name: ship and crew activate, and a resource readies the ship
  p1: {hand: [It = 09099], resources: 1, play: [A = character scoundrel, B = character, V = yellow support vehicle die 1MD 2RD 3ID 1Sh 1R -, W = red support vehicle die 1MD 2RD 3ID 1Sh 1R -]}
  luck: [1R]
  steps:
    - p1: play It
    - offers: [done, pick A]
    - p1: [pick A, yes]
  expect:
    A: exhausted
    V: ready
    p1: {pool: []}

- name: with the ship already exhausted the crew still activate, and nothing is readied
  p1: {hand: [We're Home], resources: 1, play: [A = scoundrel character, Ship = yellow vehicle support die 1RD 2RD 3MD 1Sh 1R - (exhausted)], pool: [1R]}
  steps:
    - p1: [play We're Home, pick A, "yes"]
  expect: {A: exhausted, Ship: exhausted, next: p2}

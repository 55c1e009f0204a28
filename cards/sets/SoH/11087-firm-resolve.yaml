- name: your fallen character charges it
  p1: {play: [A = character, It = 11087, X = character health 1], pool: [2RD]}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve 2RD, pick X, "yes"]
  expect:
    It: resources 1

- name: only your own vehicle charges it
  p1: {play: [A = character, It = 11087, Tank = support vehicle, "Bomb = support; action: discard supports vehicle"]}
  p2: {play: [B = character, Car = support vehicle]}
  steps:
    - p1: [use Bomb, "yes"]
  expect:
    It: resources 1
    next: p2

- name: a token turns a die
  p1: {play: [A = character, It = 11087 (resources 1)]}
  p2: {pool: [2RD], play: [B = character]}
  steps:
    - p1: [use It, side 1R]
  expect:
    It: resources 0
    p2: {pool: [1R]}

- name: a vehicle discarded from the hand does not charge it, and a borrowed one leaving play does
  p1: {play: [A = character, Firm Resolve], hand: [Own = vehicle support cost 9, Take = 11085], resources: 1, pool: [2RD]}
  p2: {discard: [Tank = vehicle support cost 5]}
  steps:
    - p1: [reroll with Own]
    - p2: pass
    - p1: play Take
    - p2: pass
    - p1: [pass, "yes"]
  expect: {Firm Resolve: resources 1}

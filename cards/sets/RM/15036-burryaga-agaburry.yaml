- name: a damage die makes an event cheaper
  p1: {play: [Burryaga Agaburry], pool: [Burryaga Agaburry 1MD], hand: [A = event cost 2, B = support cost 1], resources: 1}
  steps:
    - p1: use Burryaga Agaburry
  expect: {A: in discard, p1: {pool: 0, resources: 0}}

- name: another side does not
  p1: {play: [Burryaga Agaburry], pool: [Burryaga Agaburry 1R], hand: [A = event cost 1]}
  steps:
    - p1: use Burryaga Agaburry
  expect: {A: in hand}

- name: the discount brings an event within reach, and a modifier pays
  p1: {play: [It = 15036], pool: [It +2MD], hand: ["X = event cost 1; play: deal 1 to opponent.characters"]}
  steps:
    - p1: use It
  expect: {Pawn2: damage 1, p1: {pool: []}}

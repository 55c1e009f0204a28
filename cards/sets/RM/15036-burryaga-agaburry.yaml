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

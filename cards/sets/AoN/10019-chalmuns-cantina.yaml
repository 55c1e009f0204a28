- name: a second die of the subtype follows
  luck: [A 1MD, B 1RD]
  p1: {battlefield: Chalmun's Cantina}
  p2: {pool: [A = character jedi 2R, B = support jedi 3R, 1F]}
  steps:
    - p1: [use Chalmun's Cantina, yes]
  expect: {p2: {pool: [A 1MD, B 1RD, 1F]}}

- name: the second die need not be a character die, nor in the same pool
  p1: {battlefield: Chalmun's Cantina, pool: [A = character droid 1MD]}
  p2: {pool: [B = support droid 2RD, C = support vehicle 2RD]}
  luck: [A 1R, B -]
  steps:
    - p1: [use Chalmun's Cantina, yes]
  expect: {p2: {pool: [B -, C 2RD]}}

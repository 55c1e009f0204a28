- name: a second die of the subtype follows
  luck: [A 1MD, B 1RD]
  p1: {battlefield: Chalmun's Cantina}
  p2: {pool: [A = character jedi 2R, B = support jedi 3R, 1F]}
  steps:
    - p1: [use Chalmun's Cantina, yes]
  expect: {p2: {pool: [A 1MD, B 1RD, 1F]}}

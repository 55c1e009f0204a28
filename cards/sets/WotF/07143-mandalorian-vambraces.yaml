- name: it goes back to its owner
  p1: {play: [A = character, Mandalorian Vambraces (owner p2 on A)]}
  steps:
    - p1: use Mandalorian Vambraces
  expect: {p2: {hand: [Mandalorian Vambraces]}}

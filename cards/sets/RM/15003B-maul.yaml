- name: an even blue event is cheaper
  p1: {play: [Maul = 15003B], hand: [A = blue event cost 2, B = blue event cost 0, C = blue event cost 1, D = red event cost 2], resources: 1}
  steps:
    - p1: use Maul
    - offers: [pick A, pick B]
    - p1: pick A
  expect: {Maul: resources 1, p1: {resources: 0}}

- name: the special does one thing
  p1: {play: [Maul = 15003B (resources 6)], resources: 1, pool: [Maul Sp1]}
  p2: {pool: [3R]}
  steps:
    - p1: [resolve Maul Sp1, option 1]
  expect: {p1: {resources: 2}, next: p2}

- name: with seven it does both
  p1: {play: [Maul = 15003B (resources 7)], resources: 1, pool: [Maul Sp1]}
  p2: {pool: [3R]}
  steps:
    - p1: [resolve Maul Sp1, option 2, option 1]
  expect: {p1: {resources: 5}, p2: {pool: 0}}

- name: the special resolves an opponent's die as his own
  p1: {play: [15003B], pool: [Maul Sp1], resources: 1}
  p2: {pool: [3R]}
  steps:
    - p1: [resolve Maul Sp1, option 2]
  expect: {p1: {resources: 3}, p2: {pool: 0, resources: 0}}

- name: zero is an even cost
  p1: {play: [15003B], hand: [A = blue event cost 0, B = blue event cost 1], resources: 1}
  steps:
    - p1: use Maul
  expect: {p1: {hand: [B], resources: 1}, Maul: resources 1}

- name: with seven the die may come before the resources
  p1: {play: [15003B (resources 7)], pool: [Maul Sp1], resources: 1}
  p2: {pool: [3R]}
  steps:
    - p1: [resolve Maul Sp1, option 2]
    - expect: {p1: {resources: 3}}
    - p1: option 1
  expect: {p1: {resources: 5}}

- name: he still does both if the die takes one of his seven resources
  p1: {play: [Maul = 15003B (resources 7), Trick = 15094 (on Maul)], pool: [Maul Sp1, Trick Sp], resources: 1}
  steps:
    - p1: [resolve Maul Sp1, option 2, option 2, option 1]
  expect: {Maul: resources 6, p1: {resources: 2}}

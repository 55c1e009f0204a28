- name: a die of the resolved value goes
  p1: {pool: [blue 2R, red 3R], hand: [Division in the Force], resources: 9}
  p2: {pool: [2RD, 1RD]}
  steps:
    - p1: play Division in the Force
  expect:
    p1: {resources: 10}
    p2: {pool: [1RD]}

- name: a special counts as zero, whatever it deals
  p1: {play: ["A = blue character die Sp 1R 1R 1R 1R 1R; special: deal 2 to opponent.characters"], pool: [A Sp], hand: [Division in the Force], resources: 9}
  p2: {pool: [2RD, "-"]}
  steps:
    - p1: play Division in the Force
  expect:
    p2: {pool: [2RD]}

- name: with no blue die to resolve nothing is removed
  p1: {hand: ["07111"], resources: 1, pool: [blue +2MD, red 2RD]}
  p2: {pool: [2MD, "-"]}
  steps:
    - p1: play Division in the Force
  expect: {p1: {pool: 2}, p2: {pool: 2}}

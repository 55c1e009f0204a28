- name: it removes an opposing die that matches a symbol of yours
  p1: {play: [A = unique red character, Rebellion Leader (on A)], pool: [+1RD, "-"]}
  p2: {pool: [3RD, "-", 2MD]}
  steps:
    - p1: use Rebellion Leader
    - offers: [pick 3RD, pick -]
    - p1: pick 3RD
  expect:
    p2: {pool: ["-", 2MD]}
    p1: {pool: 2}

- name: it goes only on a unique red character
  p1: {play: [A = unique red character, B = unique red character, C = red character, D = unique blue character], hand: [Rebellion Leader], resources: 4}
  steps:
    - p1: play Rebellion Leader
    - offers: [pick A, pick B]

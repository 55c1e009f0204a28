- name: turns every blank of yours, and nothing else
  p1: {hand: [Nowhere to Run], resources: 2, pool: ["-", "-", 2MD]}
  p2: {pool: ["-"]}
  steps:
    - p1: [play Nowhere to Run, side 1RD, side 1R]
  expect:
    p1: {pool: [1RD, 1R, 2MD]}
    p2: {pool: ["-"]}
    next: p2

- name: a common host refunds one
  p1: {hand: [It = 12037], resources: 3}
  steps:
    - p1: [play It, "yes"]
  expect: {p1: {resources: 1}, It: not Redeploy}

- name: a unique elite refunds none but redeploys it
  p1: {play: [A = unique character die 1RD 2RD 3RD 1Sh 1R - (elite)], hand: [It = 12037], resources: 3}
  steps:
    - p1: [play It]
  expect: {p1: {resources: 0}, It: Redeploy, next: p2}

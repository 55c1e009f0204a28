- name: the die of the vehicle that he flies may gain one, and no other die
  p1:
    play: [Luke = 12056, Jet = support vehicle die 1R 2R 3R 1Sh 1F -, Gun = upgrade mod die 1R 2R 3R 1Sh 1F - (on Jet)]
    pool: [vehicle support 4R]
  luck: [Luke 1RD, Jet 2R, Gun 1R]
  steps:
    - p1: [activate Luke, "yes"]
    - p2: pass
    - p1: [resolve Jet 2R, "yes", resolve Gun 1R, resolve 4R]
  expect: {p1: {resources: 8}}

- name: a vehicle that another pilot flies gains nothing
  p1: {play: [It = 12056, Jet = support vehicle die 1MD 2RD 2ID 1Sh 1R -, Ace = character (piloting Jet)], pool: [Jet 1R]}
  steps:
    - p1: resolve Jet 1R
  expect: {p1: {resources: 1}, next: p2}

- name: the vehicle's modifier gains one too
  p1: {play: [It = 12056 (piloting Jet), Jet = support vehicle die +1R 2R 3R 1Sh 1F -], pool: [Jet +1R, 2R]}
  steps:
    - p1: [resolve 2R, pick Jet +1R, "yes"]
  expect: {p1: {resources: 4}}

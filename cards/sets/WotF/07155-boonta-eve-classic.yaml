- name: a third resource is only a lap
  p1: {play: [Boonta Eve Classic, A = support podracer die 1RD 2RD 3MD 1Sh 1R - (resources 2)], pool: [A 1R]}
  steps:
    - p1: [resolve A 1R, yes]
  expect:
    A: resources 3
    p1: {resources: 1, aside: []}

- name: the fourth ends the race for everyone
  p1: {play: [Boonta Eve Classic, A = support podracer die 1RD 2RD 3MD 1Sh 1R - (resources 3)], pool: [A 1R]}
  p2: {play: [Boonta Eve Classic]}
  steps:
    - p1: [resolve A 1R, yes]
  expect:
    A: resources 4
    p1: {resources: 5, aside: 1}
    p2: {resources: 0, aside: 1}

- name: a podracer die that you resolve as your own counts
  p1: {play: [Boonta Eve Classic], hand: ["03061"], resources: 9}
  p2: {play: [A = support podracer vehicle die 1RD 2RD 3MD 1Sh 1R - (resources 3)], pool: [A 1R]}
  steps:
    - p1: [play Commandeer, yes]
  expect:
    A: resources 4
    p1: {aside: 1}

- name: four resources win the race though none is placed
  p1: {play: [Boonta Eve Classic, A = support podracer die 1RD 2RD 3MD 1Sh 1R - (resources 4)], pool: [A 1R]}
  steps:
    - p1: [resolve A 1R, "no"]
  expect: {A: resources 4, p1: {resources: 5, aside: 1}}

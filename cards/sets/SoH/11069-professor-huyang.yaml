- name: an apprentice's weapon rolls in with him
  p1: {play: [A = character apprentice, Huyang = 11069], hand: [U = blue upgrade weapon cost 0 die 1RD 2RD 3MD 1Sh 1R -]}
  steps:
    - p1: [play U, "yes", "yes"]
  expect: {Huyang: exhausted, p1: {pool: 2}}

- name: another upgrade stays
  p1: {play: [A = character apprentice, Huyang = 11069], hand: [U = blue upgrade cost 0 die 1RD 2RD 3MD 1Sh 1R -]}
  steps:
    - p1: [play U, "yes"]
  expect: {p1: {pool: 1}, next: p2}

- name: he ignores other characters
  p1: {play: [A = character, Huyang = 11069], hand: [U = blue upgrade cost 0]}
  steps:
    - p1: play U
  expect: {Huyang: ready, next: p2}

- name: of an elite weapon's dice, one is rolled
  p1: {play: [A = character apprentice, It = 11069], hand: ["Twin = blue weapon upgrade cost 0 die 1MD 2MD 3MD 1Sh 1R -; ongoing: self is elite"]}
  steps:
    - p1: [play Twin, "yes", "yes"]
  expect: {Twin: dice 2, p1: {pool: 2}}

- name: when he is exhausted the weapon is not rolled
  p1: {play: [A = character apprentice, Huyang = 11069 (exhausted)], hand: [U = blue upgrade weapon cost 0 die 1RD 2RD 3MD 1Sh 1R -]}
  steps:
    - p1: play U
  expect: {p1: {pool: 0}, next: p2}

- name: a weapon played on an ally's apprentice rolls into your pool
  alliances: true
  p1: {play: [Huyang = 11069], hand: [U = blue upgrade weapon cost 0 die 1RD 2RD 3MD 1Sh 1R -]}
  p2: {play: [A = character apprentice]}
  p3: {}
  p4: {}
  steps:
    - p1: [play U, pick A, "yes", "yes"]
  expect: {p1: {pool: 2}, p2: {pool: 0}}

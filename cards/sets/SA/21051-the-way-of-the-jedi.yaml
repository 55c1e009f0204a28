- name: a Jedi pays for a second die
  p1: {play: [Monk = blue character jedi], hand: [The Way Of The Jedi], resources: 2}
  p2: {pool: [2MD, 1R]}
  steps:
    - p1: [play The Way Of The Jedi, "yes"]
  expect: {p2: {pool: []}, p1: {resources: 0}}

- name: another blue character gets one
  p1: {play: [Monk = blue character], hand: [The Way Of The Jedi], resources: 2}
  p2: {pool: [2MD, 1R]}
  steps:
    - p1: play The Way Of The Jedi
  expect: {p2: {pool: [1R]}, next: p2}

- name: the two dice may be different opponents'
  p1: {play: [Monk = blue character jedi], hand: [The Way Of The Jedi], resources: 2}
  p2: {pool: [2MD]}
  p3: {pool: [1R]}
  steps:
    - p1: [play The Way Of The Jedi, "yes"]
  expect: {p2: {pool: []}, p3: {pool: []}}

- name: a Jedi who is not blue still buys the second removal
  p1: {play: [Me = red character jedi], hand: [The Way Of The Jedi], resources: 2}
  p2: {pool: [2RD, "-"]}
  steps:
    - p1: [play The Way Of The Jedi, yes]
  expect: {p1: {resources: 0}, p2: {pool: [2RD]}}

- name: under the first rules, no blue character spoils it all
  rules: ffg-launch
  p1: {play: [Me = red character jedi], hand: [The Way Of The Jedi], resources: 2}
  p2: {pool: [2RD, "-"]}
  steps:
    - p1: play The Way Of The Jedi
  expect: {p2: {pool: 2}, next: p2}

- name: tokens raise its die, and resolving it may add one
  p1: {play: [Blue Ace (resources 3)], pool: [Blue Ace 1R]}
  steps:
    - p1: resolve Blue Ace 1R
    - offers: [number 0, number 1, number 2, number 3]
    - p1: [number 2, "yes"]
  expect: {Blue Ace: resources 2, p1: {resources: 3}}

- name: some of its tokens may be kept
  p1: {play: [It = 12098 (resources 3)], pool: [It 1R]}
  steps:
    - p1: [resolve It 1R, number 2, "no"]
  expect: {It: resources 1, p1: {resources: 3}}

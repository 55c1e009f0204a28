- name: your red one removes any one
  p1: {hand: [One for One], pool: [red 1R]}
  p2: {pool: [1MD, 2MD]}
  steps:
    - p1: play One for One
    - offers: [pick 1R, pick 1MD]
    - p1: pick 1MD
  expect: {p2: {pool: [2MD]}}

- name: it needs a red one of yours
  p1: {hand: [One for One], pool: [red 2R, blue 1R]}
  p2: {pool: [red 1MD]}
  steps:
    - lacks: [play One for One]

- name: a red modifier of one allows it, and is removed when it is the only one
  p1: {hand: [It = 25020], pool: [red +1RD]}
  p2: {pool: [2MD]}
  steps:
    - p1: play It
  expect: {p1: {pool: []}, p2: {pool: [2MD]}}

- name: you remove any one of their dice for each of their blanks
  p1: {hand: [Feel Your Anger], resources: 1, pool: ["-"]}
  p2: {pool: [2MD, 3MD, "-", "-"]}
  steps:
    - p1: play Feel Your Anger
    - lacks: [done]
    - p1: [pick 2MD, pick 3MD]
  expect:
    p2: {pool: ["-", "-"]}
    next: p2

- name: no blanks, no removal
  p1: {hand: [Feel Your Anger], resources: 1}
  p2: {pool: [2MD]}
  steps:
    - p1: play Feel Your Anger
  expect:
    p2: {pool: [2MD]}
    next: p2

- name: only the chosen opponent's blanks count
  p1: {hand: [01082], resources: 1, pool: ["-"]}
  p2: {pool: ["-", 3MD]}
  p3: {pool: ["-", 2RD]}
  steps:
    - p1: [play Feel Your Anger, pick p3, pick 2RD]
  expect: {p1: {pool: 1}, p2: {pool: 2}, p3: {pool: 1}}

- name: an opponent with no blanks cannot be chosen over one with some
  source: Rules Reference, part 7, resolving as much as possible
  p1: {hand: [It = 01082], resources: 1}
  p2: {pool: [2RD]}
  p3: {pool: ["-"]}
  steps:
    - p1: play It
  expect: {p3: {pool: []}, next: p2}

- name: one extra die without a leader
  p1: {play: [Major = red character, The Bad Batch]}
  luck: [The Bad Batch 1R, 1F]
  steps:
    - p1: [activate The Bad Batch, option 2]
  expect: {p1: {pool: [The Bad Batch 1R, Rebel Engineer 1F]}, next: p2}

- name: a leader allows the same die again
  p1: {play: [Major = red character leader, The Bad Batch]}
  luck: [The Bad Batch 1R, 2RD, 2ID]
  steps:
    - p1: [activate The Bad Batch, option 1, "yes", option 1]
  expect: {p1: {pool: [The Bad Batch 1R, Clone Trooper 2RD, Clone Trooper 2ID]}}

- name: with a leader the second die may differ, and a resolved one is gone
  luck: [The Bad Batch 1Sh, 1R, 1F]
  p1: {play: [Boss = character leader, The Bad Batch]}
  steps:
    - p1: [activate The Bad Batch, option 1, yes, option 2]
    - expect: {p1: {pool: [The Bad Batch 1Sh, Clone Trooper 1R, Rebel Engineer 1F]}}
    - p2: pass
    - p1: resolve Clone Trooper 1R
  expect: {p1: {pool: 2, resources: 1}}

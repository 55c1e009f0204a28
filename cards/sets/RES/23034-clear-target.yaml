- name: a hunter's harmless die hits the host
  p1: {play: [Target = 23034 (on B)], pool: [bounty-hunter 2R, bounty-hunter 3MD, 1Sh]}
  p2: {play: [B = character, C = character]}
  steps:
    - p1: [use Target, "yes"]
  expect: {B: damage 2, Target: exhausted, p1: {resources: 0, pool: [3MD, 1Sh]}}

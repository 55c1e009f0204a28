- name: a hunter's harmless die hits the host
  p1: {play: [Target = 23034 (on B)], pool: [bounty-hunter 2R, bounty-hunter 3MD, 1Sh]}
  p2: {play: [B = character, C = character]}
  steps:
    - p1: [use Target, "yes"]
  expect: {B: damage 2, Target: exhausted, p1: {resources: 0, pool: [3MD, 1Sh]}}

- name: the die's cost is still paid
  p1: {play: [Clear Target (on A)], pool: [bounty-hunter 2Sh1], resources: 1}
  p2: {play: [A = character, B = character]}
  steps:
    - p1: [use Clear Target, "yes"]
  expect: {A: damage 2, p1: {resources: 0}}

- name: the shot may be declined
  p1: {play: [Clear Target (on A)], pool: [bounty-hunter 2R]}
  p2: {play: [A = character, B = character]}
  steps:
    - p1: [use Clear Target, "no"]
  expect: {Clear Target: exhausted, p1: {pool: [2R]}}

- name: a host that dice cannot be resolved against is safe
  p1: {play: [Clear Target (on A)], pool: [bounty-hunter 2R]}
  p2: {play: ["A = character; ongoing: self cannot be attacked", B = character]}
  steps:
    - p1: [use Clear Target, "yes"]
  expect: {A: damage 0, B: damage 0}

- name: no modifier can be added
  p1: {play: [Clear Target (on A)], pool: [bounty-hunter 2R, +1RD]}
  p2: {play: [A = character, B = character]}
  steps:
    - p1: [use Clear Target, "yes"]
  expect: {A: damage 2, next: p2}

- name: a vehicle's die cannot hurt Babu Frik
  p1: {play: [H = character bounty-hunter, 11047, Clear Target (on Babu Frik)], pool: [IG-2000 1R]}
  p2: {play: [14049, B = character]}
  steps:
    - p1: [use Clear Target, "yes"]
  expect: {Babu Frik: damage 0, B: damage 0}

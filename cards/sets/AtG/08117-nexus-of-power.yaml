- name: its die may be turned after activating
  p1: {play: [Nexus Of Power]}
  luck: [0RD]
  steps:
    - p1: [activate Nexus Of Power, yes, side 0R]
  expect: {p1: {pool: [Nexus Of Power 0R]}}

- name: the turn can be declined
  p1: {play: [Nexus = 08117]}
  luck: [Nexus 0MD]
  steps:
    - p1: [activate Nexus, "no"]
  expect: {p1: {pool: [Nexus 0MD]}}

- name: a scoundrel die pays out
  luck: [Smuggler 1Dr]
  p1: {play: [Smuggler = 12088], pool: [2RD]}
  steps:
    - p1: [activate Smuggler, "yes"]
  expect: {p1: {resources: 1, pool: [2RD]}}
- name: a side's cost is still paid, and a modifier is not offered
  luck: [3RD1]
  p1: {play: [It = 12088], pool: [scoundrel +2RD, 2MD], resources: 1}
  steps:
    - p1: [activate It, "yes"]
  expect: {p1: {resources: 3, pool: 2}}

- name: a scoundrel die pays out
  luck: [Smuggler 1Dr]
  p1: {play: [Smuggler = 12088], pool: [2RD]}
  steps:
    - p1: [activate Smuggler, "yes"]
  expect: {p1: {resources: 1, pool: [2RD]}}

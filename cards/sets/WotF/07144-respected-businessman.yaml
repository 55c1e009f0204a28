- name: activating the host may gain a resource
  p1: {play: [A = character die 1RD 2RD 3MD 1Sh 1R -, Respected Businessman (on A)]}
  steps:
    - p1: [activate A, yes]
  expect:
    p1: {resources: 1}

- name: damage on either support gains a single resource
  luck: [2RD, 3MD]
  p1: {play: [A = support die 1RD 2RD 3MD 1Sh 1R -, B = support die 1RD 2RD 3MD 1Sh 1R -], hand: [Testing Procedure], resources: 9}
  steps:
    - p1: [play Testing Procedure, pick A, pick B, pick A]
  expect:
    A: exhausted
    B: exhausted
    p1: {resources: 10}

- name: no damage gains nothing
  luck: [1Sh]
  p1: {play: [A = support die 1RD 2RD 3MD 1Sh 1R -], pool: [support 2RD], hand: [Testing Procedure], resources: 9}
  steps:
    - p1: [play Testing Procedure, pick A]
  expect:
    A: exhausted
    p1: {resources: 9}

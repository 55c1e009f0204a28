- name: it takes the battlefield without claiming
  p1: {play: [Ground Battalion]}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: [activate Ground Battalion, yes]
  expect:
    battlefield: p1
    p1: {claimed: false}

- name: it can be declined
  p1: {play: [Ground Battalion]}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: [activate Ground Battalion, no]
  expect:
    battlefield: p2

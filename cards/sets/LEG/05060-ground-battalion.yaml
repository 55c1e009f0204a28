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

- name: it takes the battlefield from a player who has claimed it
  p1: {play: [It = 05060]}
  p2: {battlefield: Field = battlefield, claimed: true}
  steps:
    - p1: [activate It, "yes"]
    - lacks: [claim]
  expect: {battlefield: p1, p1: {claimed: false}}

- name: two raider dice join it
  p1: {play: [Tusken Camp]}
  steps:
    - p1: [activate Tusken Camp, no]
  expect:
    p1: {pool: 3, resources: 0}

- name: both can be traded for a resource
  p1: {play: [Tusken Camp]}
  steps:
    - p1: [activate Tusken Camp, yes]
  expect:
    p1: {pool: 1, resources: 1}

- name: it needs a yellow character
  p1: {hand: [Tusken Camp], resources: 3}
  p2: {play: [Foe = yellow character]}
  steps:
    - lacks: [play Tusken Camp]

- name: a second activation brings two more dice, and trades only those
  luck: [2ID, 1R, 1R, 1R, 1R]
  p1: {play: [Tusken Camp], hand: ["Wake = event; play: ready supports"]}
  steps:
    - p1: [activate Tusken Camp, no]
    - p2: pass
    - p1: play Wake
    - p2: pass
    - p1: [activate Tusken Camp, yes]
  expect:
    p1: {pool: 3, resources: 1}

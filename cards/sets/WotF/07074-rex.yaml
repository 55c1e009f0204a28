- name: a resource takes the battlefield
  p1: {play: [Rex], resources: 1}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: [activate Rex, yes, option 1]
  expect:
    battlefield: p1
    p1: {resources: 0}

- name: so does a clone
  p1: {play: [Rex, Clone Trooper = character]}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: [activate Rex, yes, option 2]
  expect:
    battlefield: p1

- name: no resource takes nothing
  p1: {play: [Rex]}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: [activate Rex, yes, option 1]
  expect:
    battlefield: p2

- name: an opponent's clone cannot be spotted
  p1: {play: [Rex]}
  p2: {play: [05038], battlefield: 01173}
  steps:
    - p1: [activate Rex, "yes", option 2]
  expect: {battlefield: p2}

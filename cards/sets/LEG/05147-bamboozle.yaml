- name: a blank costs them a resource
  p1: {hand: [Bamboozle]}
  p2: {pool: [A = 3MD], resources: 2}
  luck: [A -]
  steps:
    - p1: play Bamboozle
  expect:
    p1: {resources: 1}
    p2: {resources: 1}

- name: another side does not
  p1: {hand: [Bamboozle]}
  p2: {pool: [A = 3MD], resources: 2}
  luck: [A 1Sh]
  steps:
    - p1: play Bamboozle
  expect:
    p1: {resources: 0}
    p2: {pool: [A 1Sh]}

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

- name: a blank that cannot be rerolled takes nothing
  p1: {hand: [It = 05147]}
  p2: {play: [B = character die 1R - - - - -, No Room For Failure], pool: [B -], resources: 2}
  steps:
    - p1: play It
  expect: {p1: {resources: 0}, p2: {resources: 2}}

- name: the resource comes from the opponent who has a die
  p1: {hand: [It = 05147]}
  p2: {resources: 2}
  p3: {pool: [2RD], resources: 2}
  luck: ["-"]
  steps:
    - p1: play It
  expect: {p1: {resources: 1}, p2: {resources: 2}, p3: {resources: 1}}

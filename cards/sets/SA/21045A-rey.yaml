- name: three Jedi support dice and two resources flip her
  p1: {play: [Rey], resources: 2, pool: [jedi support 1R, jedi support 1MD, jedi support 1Sh, jedi character 1RD]}
  steps:
    - p1: [use Rey, option 1]
  expect: {Rey: jedi, p1: {resources: 0, pool: [1RD]}}

- name: two dice are too few
  p1: {play: [Rey], resources: 2, pool: [jedi support 1R, jedi support 1MD]}
  steps:
    - p1: [use Rey, option 1]
  expect: {Rey: not jedi, p1: {resources: 2, pool: 2}}

- name: or she rolls in a Jedi's die
  p1: {play: [Rey, Ghost = support jedi die 1MD 2RD 1Sh 1R 3ID -]}
  luck: [Ghost 1R]
  steps:
    - p1: [use Rey, option 2]
  expect: {p1: {pool: [Ghost 1R]}}

- name: without two resources the dice stay
  p1: {play: [Rey = 21045A], pool: [support jedi 1MD, support jedi 2MD, support jedi 3MD], resources: 1}
  steps:
    - p1: [use Rey, option 1]
  expect: {p1: {pool: 3, resources: 1}}

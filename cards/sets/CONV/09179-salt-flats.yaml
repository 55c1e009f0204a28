- name: any die is blanked
  p1: {battlefield: It = 09179}
  p2: {pool: [3MD]}
  steps:
    - p1: [use It, option 1]
  expect:
    p2: {pool: ["-"]}

- name: your leader die is turned
  p1: {battlefield: It = 09179, pool: [leader 2MD, 3MD]}
  steps:
    - p1: [use It, option 2, side 1R]
  expect:
    p1: {pool: [1R, 3MD]}

- name: a leader support's die can be turned, and an opponent's leader die cannot
  p1: {battlefield: It = 09179, pool: [leader support 2MD]}
  p2: {pool: [leader character 3MD]}
  steps:
    - p1: [use It, option 2, side 1R]
  expect: {p1: {pool: [1R]}, p2: {pool: [3MD]}}

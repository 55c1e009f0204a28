- name: a resource is stored
  p1: {play: [Remote Stockpile (resources 1)]}
  steps:
    - p1: [use Remote Stockpile, option 1]
  expect:
    Remote Stockpile: resources 2 exhausted
    p1: {resources: 0}

- name: or all are taken
  p1: {play: [Remote Stockpile (resources 3)]}
  steps:
    - p1: [use Remote Stockpile, option 2]
  expect:
    Remote Stockpile: resources 0
    p1: {resources: 3}

- name: it may be exhausted to take nothing
  p1: {play: [It = 05164], resources: 1}
  steps:
    - p1: [use It, option 2]
  expect: {It: exhausted resources 0, p1: {resources: 1}}

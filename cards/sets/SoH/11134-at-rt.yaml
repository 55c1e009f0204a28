- name: it modifies any symbol of a trooper die
  p1: {play: [AT-RT], pool: [trooper character 1R, AT-RT +2*]}
  steps:
    - p1: [resolve 1R, pick AT-RT +2*]
  expect: {p1: {resources: 3}}

- name: and no other die
  p1: {play: [AT-RT], pool: [character 1R, AT-RT +2*]}
  steps:
    - p1: resolve 1R
  expect: {p1: {resources: 1}, next: p2}

- name: the reprint modifies a trooper's resource
  p1: {play: [20172], pool: [trooper 1R, AT-RT +2*]}
  steps:
    - p1: [resolve 1R, pick AT-RT +2*]
  expect: {p1: {resources: 3}}

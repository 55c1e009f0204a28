- name: it puts a resource on any support
  p1: {play: [Sebulba, A = support], pool: [Sebulba Sp]}
  p2: {play: [B = support]}
  steps:
    - p1: [resolve Sebulba Sp, option 1, pick B]
  expect:
    B: resources 1

- name: or takes one off, without gaining it
  p1: {play: [Sebulba], pool: [Sebulba Sp]}
  p2: {play: [B = support (resources 2)]}
  steps:
    - p1: [resolve Sebulba Sp, option 2]
  expect:
    B: resources 1
    p1: {resources: 0}

- name: a removal is from a support that has a resource
  p1: {play: [Sebulba, A = support], pool: [Sebulba Sp]}
  p2: {play: [B = support (resources 2), C = character (resources 1)]}
  steps:
    - p1: [resolve Sebulba Sp, option 2]
  expect: {B: resources 1, C: resources 1, p1: {resources: 0}}

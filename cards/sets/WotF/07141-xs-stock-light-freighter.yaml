- name: playing it gives another action
  p1: {hand: [XS Stock Light Freighter], resources: 9}
  steps:
    - p1: play XS Stock Light Freighter
  expect:
    next: p1 extra

- name: the special stores two and gives an action
  p1: {play: [XS Stock Light Freighter], pool: [XS Stock Light Freighter Sp]}
  steps:
    - p1: [resolve XS Stock Light Freighter Sp, option 1]
  expect:
    XS Stock Light Freighter: resources 2
    next: p1 extra

- name: or pays out all
  p1: {play: [XS Stock Light Freighter (resources 4)], pool: [XS Stock Light Freighter Sp]}
  steps:
    - p1: [resolve XS Stock Light Freighter Sp, option 2]
  expect:
    XS Stock Light Freighter: resources 0
    p1: {resources: 4}
    next: p1 extra

- name: taking nothing still gives the action
  p1: {play: [It = 07141], pool: [It Sp]}
  steps:
    - p1: [resolve It Sp, option 2]
  expect: {It: resources 0, p1: {resources: 0}, next: p1 extra}

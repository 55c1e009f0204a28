- name: a resource and an action
  p1: {battlefield: Theed Royal Palace, play: [A = neutral character], pool: [1F]}
  steps:
    - p1: [use Theed Royal Palace]
  expect: {p1: {resources: 1, pool: 0}, next: p1 extra}

- name: neither without a die or a neutral
  p1: {battlefield: Theed Royal Palace, play: [A = hero character]}
  steps:
    - p1: [use Theed Royal Palace]
  expect: {p1: {resources: 0}, next: p2}

- name: a neutral character gives the action even with no die to remove
  p1: {battlefield: Theed Royal Palace, play: [A = neutral character]}
  steps:
    - p1: use Theed Royal Palace
  expect: {p1: {resources: 0}, next: p1 extra}

- name: two resources land a droid, and the craft goes
  p1: {play: [P = character, Separatist Landing Craft], pool: [Separatist Landing Craft Sp], resources: 3}
  steps:
    - p1: resolve Separatist Landing Craft Sp
  expect:
    p1: {resources: 1, play: [P, Battle Droid]}
    Separatist Landing Craft: in discard

- name: unpaid, the craft still goes
  p1: {play: [P = character, Separatist Landing Craft], pool: [Separatist Landing Craft Sp], resources: 1}
  steps:
    - p1: resolve Separatist Landing Craft Sp
  expect:
    p1: {resources: 1, play: [P]}
    Separatist Landing Craft: in discard

- name: the droid can be activated at once
  p1: {play: [P = character, Separatist Landing Craft], pool: [Separatist Landing Craft Sp], resources: 2}
  steps:
    - p1: resolve Separatist Landing Craft Sp
    - p2: pass
    - p1: activate Battle Droid
  expect: {p1: {pool: 1}}

- name: the reprint lands a droid too
  p1: {play: [P = character, It = 17061], pool: [It Sp], resources: 2}
  steps:
    - p1: resolve It Sp
  expect: {p1: {resources: 0, play: [P, Battle Droid]}}

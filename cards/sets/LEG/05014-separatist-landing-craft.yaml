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

- name: a pilot seizes it and rerolls
  luck: [1R]
  p1: {play: [A = character; Piloting, Ship = support vehicle]}
  p2: {battlefield: Colossus = 12158, pool: [2RD]}
  steps:
    - p1: [activate A, "yes", "yes", "yes"]
  expect: {battlefield: p1, p2: {pool: [1R]}}

- name: a claim takes it too
  luck: [1R]
  p2: {battlefield: Colossus = 12158, pool: [2RD]}
  steps:
    - p1: [claim, "yes"]
  expect: {p2: {pool: [1R]}}

- name: whoever holds it already does not take it by piloting
  p1: {battlefield: Colossus = 12158, play: [A = character; Piloting, Ship = support vehicle]}
  p2: {pool: [2RD]}
  steps:
    - p1: [activate A, "yes", "yes"]
  expect: {battlefield: p1, p2: {pool: [2RD]}, next: p2}

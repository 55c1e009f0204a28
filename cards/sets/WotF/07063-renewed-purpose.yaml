- name: your plot draws three
  p1: {play: [Plan = plot], hand: [Renewed Purpose], resources: 9}
  steps:
    - p1: play Renewed Purpose
  expect:
    p1: {hand: 3}

- name: the opponent's does not
  p1: {hand: [Renewed Purpose], resources: 9}
  p2: {play: [Plan = plot]}
  steps:
    - p1: play Renewed Purpose
  expect:
    p1: {hand: 0}

- name: a short deck gives what it has
  p1: {play: [P = plot], hand: [Renewed Purpose], deck: [A = event], resources: 1}
  steps:
    - p1: play Renewed Purpose
  expect: {p1: {hand: [A]}}

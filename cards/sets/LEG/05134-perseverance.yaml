- name: the same die can be rerolled twice
  p1: {play: [Perseverance], pool: [A = 2F, B = 2R]}
  luck: [A 1Sh, A 1RD]
  steps:
    - p1: [use Perseverance, pick A 2F, yes]
  expect:
    Perseverance: exhausted
    p1: {pool: [A 1RD, B 2R]}

- name: or once
  p1: {play: [Perseverance], pool: [A = 2F]}
  p2: {pool: [2R]}
  luck: [A 1Sh]
  steps:
    - p1: [use Perseverance, no]
  expect:
    p1: {pool: [A 1Sh]}

- name: an opposing die cannot be rerolled
  p1: {play: [Pawn1 = character, Perseverance]}
  p2: {pool: [2RD]}
  steps:
    - p1: use Perseverance
  expect: {Perseverance: exhausted, p2: {pool: [2RD]}}

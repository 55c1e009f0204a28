- name: it redeploys from a yellow host, and its special removes an opposing die
  p1: {play: [Thug = yellow character, Gaderffii (on Thug)], pool: [Gaderffii Sp, 1R]}
  p2: {pool: [2RD]}
  steps:
    - p1: resolve Gaderffii Sp
  expect:
    Gaderffii: Redeploy
    p2: {pool: []}

- name: on another colour it has no keyword
  p1: {play: [Ace = red character, Gaderffii (on Ace)]}
  steps:
    - p1: activate Ace
  expect:
    Gaderffii: not Redeploy

- name: its special cannot take your own die
  p1: {play: [A = character, Stick = 21100 (on A)], pool: [Stick Sp, 1R]}
  steps:
    - p1: resolve Stick Sp
  expect: {p1: {pool: [1R]}, next: p2}

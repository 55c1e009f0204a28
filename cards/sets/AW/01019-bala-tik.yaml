- name: an opposing defeat readies him, and his die stays
  p1: {play: [Bala-Tik (exhausted)], pool: [1RD, Bala-Tik 1R]}
  p2: {play: [A = character (damage 9), B = character]}
  steps:
    - p1: [resolve 1RD, pick A, yes]
  expect:
    Bala-Tik: ready
    p1: {pool: [Bala-Tik 1R]}

- name: he may stay exhausted
  p1: {play: [Bala-Tik (exhausted)], pool: [1RD]}
  p2: {play: [A = character (damage 9), B = character]}
  steps:
    - p1: [resolve 1RD, pick A, no]
  expect:
    Bala-Tik: exhausted

- name: a friend's defeat does nothing
  p1: {play: [Bala-Tik (exhausted), A = character (damage 9)], pool: [1RD]}
  steps:
    - p1: [resolve 1RD, pick A]
  expect:
    Bala-Tik: exhausted
    next: p2

- name: removes every opposing blank, rerolled or not
  source: Card clarifications, Daring Escape
  p1: {hand: [Daring Escape], resources: 2, pool: ["-"]}
  p2: {pool: [2RD, 3MD, 2R, "-"]}
  luck: ["-", 1Sh]
  steps:
    - p1: [play Daring Escape, pick 2RD, pick 3MD, done]
  expect:
    p2: {pool: [1Sh, 2R]}
    p1: {pool: ["-"]}
    next: p1 extra

- name: rerolling none still removes the blanks
  p1: {hand: [Daring Escape], resources: 2}
  p2: {pool: [2RD, "-"]}
  steps:
    - p1: [play Daring Escape, done]
  expect:
    p2: {pool: [2RD]}

- name: an opponent whose blank cannot be rerolled can still be chosen
  p1: {play: [Seer = blue character], hand: [Daring Escape, Fate = 18050], resources: 2}
  p2: {pool: ["-"], hand: [Filler]}
  p3: {pool: [2RD]}
  steps:
    - p1: play Fate
    - p2: pass
    - p3: pass
    - p1: [play Daring Escape, pick p2]
  expect:
    p2: {pool: []}

- name: only the blanks of the opponent whose dice were rerolled go
  p1: {hand: [Daring Escape], resources: 2}
  p2: {pool: ["-"]}
  p3: {pool: [2RD]}
  luck: ["-"]
  steps:
    - p1: [play Daring Escape, pick p3, pick 2RD]
  expect: {p2: {pool: 1}, p3: {pool: []}, next: p1 extra}

- name: a collected bounty readies it and Dengar activates it
  p1: {play: [Punishing One (exhausted), Dengar = character, Mark = bounty downgrade (on B)], pool: [1MD]}
  p2: {play: [B = character (damage 9), C = character]}
  steps:
    - p1: [resolve 1MD, pick B, yes, yes]
  expect: {Punishing One: exhausted, p1: {pool: 1}}

- name: without Dengar it is only readied
  p1: {play: [Punishing One (exhausted), Mark = bounty downgrade (on B)], pool: [1MD]}
  p2: {play: [B = character (damage 9), C = character]}
  steps:
    - p1: [resolve 1MD, pick B, yes]
  expect: {Punishing One: ready, next: p2}

- name: another downgrade does nothing
  p1: {play: [Punishing One (exhausted), Mark = downgrade (on B)], pool: [1MD]}
  p2: {play: [B = character (damage 9), C = character]}
  steps:
    - p1: [resolve 1MD, pick B]
  expect: {Punishing One: exhausted, next: p2}

- name: Dengar activates it though it was not readied
  p1: {play: [Dengar, Punishing One, W = downgrade bounty (on A)], pool: [2RD]}
  p2: {play: [A = character (damage 9), B = character]}
  luck: [1R]
  steps:
    - p1: [resolve 2RD, pick A, "yes"]
  expect: {Punishing One: exhausted, p1: {pool: 1}}

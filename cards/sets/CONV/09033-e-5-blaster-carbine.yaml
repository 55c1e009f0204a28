- name: it outlives a droid
  p1: {play: [A = character droid (damage 9), B = character, It = 09033 (on A)], pool: [1MD]}
  steps:
    - p1: [resolve 1MD, pick A, yes]
  expect:
    It: on B

- name: it falls with anyone else
  p1: {play: [A = character (damage 9), B = character, It = 09033 (on A)], pool: [1MD]}
  steps:
    - p1: [resolve 1MD, pick A]
  expect:
    It: in discard

- name: once redeployed to someone who is no droid, it falls with them
  turn: p2
  p1: {play: [A = character droid (damage 9), B = character (damage 9), C = character, It = 09033 (on A)]}
  p2: {pool: [1RD, 2RD]}
  steps:
    - p2: [resolve 1RD, pick A]
    - p1: [yes, pick B]
    - p2: [resolve 2RD, pick B]
  expect: {It: in discard, next: p1}

- name: it outlives a droid where Redeploy follows the defeat
  rules: ffg-revised
  turn: p2
  p1: {play: [A = character droid (damage 9), B = character, It = 09033 (on A)]}
  p2: {pool: [1RD]}
  steps:
    - p2: [resolve 1RD, pick A]
    - p1: yes
  expect: {It: on B}

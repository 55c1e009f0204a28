- name: guarding earns a shield
  p1: {play: [A = character, Lesson = 23056 (on A)]}
  p2: {pool: [2RD]}
  steps:
    - p1: [activate A, pick 2RD, "yes"]
  expect: {A: damage 2 shields 1, Lesson: exhausted}

- name: an opponent's damage does not
  p1: {play: [A = character, Lesson = 23056 (on A)]}
  p2: {pool: [2RD]}
  turn: p2
  steps:
    - p2: [resolve 2RD, pick A]
  expect: {next: p1}

- name: the shield does not go to a character that it has redeployed to
  p1: {play: [A = character (damage 9), B = character, Keep = 08067, Lesson = 23056 (on A)], pool: [2RD]}
  steps:
    - p1: [resolve 2RD, pick A, "yes", "yes"]
  expect: {B: shields 0, Lesson: on B}

- name: damage from your own die earns a shield though it is blocked
  p1: {play: [Me = character (shields 2), It = 23056 (on Me)], pool: [1MD]}
  steps:
    - p1: [resolve 1MD, pick Me, "yes"]
  expect: {Me: shields 2 damage 0}

- name: it blocks two
  p1: {play: [A = character, Riot Shield (on A)]}
  p2: {pool: [4RD]}
  turn: p2
  steps:
    - p2: [resolve 4RD, pick A]
    - p1: yes
  expect: {A: damage 2, Riot Shield: in discard}

- name: on a trooper it blocks three
  p1: {play: [A = trooper character, Riot Shield (on A)]}
  p2: {pool: [4RD]}
  turn: p2
  steps:
    - p2: [resolve 4RD, pick A]
    - p1: yes
  expect: {A: damage 1}

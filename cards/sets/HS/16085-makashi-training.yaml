- name: it goes on blue characters
  p1: {play: [A = blue character, B = red character], hand: [Makashi Training], resources: 2}
  steps:
    - p1: play Makashi Training
  expect: {Makashi Training: on A}

- name: it parries and gives way to mastery
  p1: {play: [A = blue character, B = blue character, Makashi Training (on A)], discard: [Form = 16084], pool: [Makashi Training Sp]}
  p2: {pool: [2MD, 2RD]}
  steps:
    - p1: [resolve Makashi Training Sp, "yes"]
  expect: {Form: on A, Makashi Training: in discard, p2: {pool: [2RD]}}

- name: on Vergence it gives way to mastery with no die to remove
  p1: {play: [A = blue character, Vergence, Makashi Training (on Vergence)], hand: [Form = 16084], pool: [Makashi Training Sp]}
  steps:
    - p1: [resolve Makashi Training Sp, "yes"]
  expect: {Form: on Vergence, Makashi Training: in discard}
